#include "suite/package_input.hpp"

#include <re2/re2.h>

#include "api/access.hpp"
#include "document/java.hpp"
#include "document/utf8.hpp"

namespace sluice::suite {
namespace {

/// elastic-package's patterns are Go's, which is RE2's syntax and not Java's: `^{` and `[[:space:]]` occur.
std::shared_ptr<const RE2> go_pattern(const Data& text) {
  auto pattern = std::make_shared<const RE2>(text.text(), RE2::Quiet);
  if (!pattern->ok()) text.refuse("is no regular expression: " + pattern->error());
  return pattern;
}

bool is_found(const RE2& pattern, std::string_view text) {
  return RE2::PartialMatch({text.data(), text.size()}, pattern);
}

Value merged(Arena& arena, Value base, Value over) {
  if (!base.is_map() || !over.is_map()) return over;
  Map& both = deep_copy(arena, base).as_map();
  for (const Map::Entry& entry : over.as_map())
    both.set(entry.key, merged(arena, both.get(entry.key), entry.value));
  return &both;
}

/// A later value replaces an earlier one, but maps are merged.
void add_field(Arena& arena, Test& test, const Data& field) {
  for (auto& [path, value] : test.fields) {
    if (path != field.key()) continue;
    value = detail::Access::view(
        arena, merged(arena, detail::Access::value(value), detail::Access::value(field.view())));
    return;
  }
  test.fields.emplace_back(field.key(), field.view());
}

/// A dynamic field is not compared, but a string in it must match a pattern.
void add_dynamic_fields(Test& test, const std::map<std::string, std::shared_ptr<const RE2>>& patterns) {
  for (const auto& entry : patterns) test.comparison.ignored.push_back(entry.first);
  test.inspect = [patterns](const Document& result) {
    std::vector<std::string> faults;
    for (const auto& [path, pattern] : patterns) {
      const View value = result.get(path);
      if (value.type() == View::Type::string && !is_found(*pattern, value.as_string()))
        faults.push_back("~ " + path + ": /" + pattern->pattern() + "/ → " + std::string(value.json()));
    }
    return faults;
  };
}

std::vector<Record> read_events(Arena& arena, const fs::path& input) {
  const Data events = Data::read(arena, input)["events"];
  if (!events.view()) events.refuse("is missing: a .json input is {\"events\": [document, ...]}");
  std::vector<Record> records;
  for (const Data& event : events.items())
    records.push_back({.text = event.view().json(), .format = Record::Format::json});
  return records;
}

/// Every line counts, blank ones too, and what is not UTF-8 is replaced.
std::vector<Record> read_log(Arena& arena, const fs::path& input, const Data& first_line_pattern) {
  const std::string text = read_file(input);
  const RecordBatch lines =
      split_records(utf8::repair(arena, text), {.format = Record::Format::lines, .keep_blank_lines = true});
  const auto first_line = first_line_pattern.text().empty() ? nullptr : go_pattern(first_line_pattern);
  std::vector<Record> records;
  std::string entry;
  std::size_t start = 0;
  const auto end_entry = [&] { records.push_back({arena.copy(std::exchange(entry, {})), start}); };
  for (const Record& line : lines.records) {
    if (!entry.empty() && is_found(*first_line, line.text)) end_entry();
    if (entry.empty()) start = line.line;
    entry.append(entry.empty() ? "" : "\n").append(line.text);
    if (!first_line) end_entry();
  }
  if (!entry.empty()) end_entry();
  return records;
}

}  // namespace

Test read_package_input(Arena& arena, const fs::path& input) {
  Test test{.comparison = {.numbers_by_value = true}};
  std::map<std::string, std::shared_ptr<const RE2>> dynamic_fields;
  Data first_line_pattern;
  for (const fs::path& file :
       {input.parent_path() / "test-common-config.yml", fs::path(input) += "-config.yml"}) {
    const Data configuration = Data::read_if_present(arena, file);
    for (const Data& field : configuration["fields"].members()) add_field(arena, test, field);
    for (const Data& field : configuration["dynamic_fields"].members())
      dynamic_fields[field.key()] = go_pattern(field);
    if (const Data pattern = configuration["multiline"]["first_line_pattern"]) first_line_pattern = pattern;
    if (const Data skip = configuration["skip"]) {
      test.skip = skip["reason"].text();
      if (skip["link"]) *test.skip += " (" + skip["link"].text() + ")";
    }
  }
  if (test.skip) return test;
  add_dynamic_fields(test, dynamic_fields);
  if (input.extension() != ".json" && input.extension() != ".log")
    refuse(input, "an input ends in .log or .json");
  test.records =
      input.extension() == ".json" ? read_events(arena, input) : read_log(arena, input, first_line_pattern);
  return test;
}

}  // namespace sluice::suite
