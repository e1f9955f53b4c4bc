#include "targets.hpp"

#include <algorithm>

#include "checks.hpp"
#include "sluice/definition_files.hpp"
#include "sluice/records.hpp"
#include "sluice/simulate.hpp"

namespace sluice::fuzz {
namespace {

/// Removes the input's first part and returns it.
std::string_view take_part(std::string_view& input) {
  const std::string_view part = input.substr(0, input.find(separator));
  input.remove_prefix(std::min(input.size(), part.size() + 1));
  return part;
}

std::string member(std::string_view option, std::string_view part) {
  if (option.ends_with("[]")) return quoted(option.substr(0, option.size() - 2)) + ":[" + quoted(part) + "]";
  if (option.ends_with('=')) return quoted(option.substr(0, option.size() - 1)) + ":" + std::string(part);
  return quoted(option) + ":" + quoted(part);
}

void follow(const Recipe& recipe, std::string_view input) {
  const std::string_view subject = take_part(input);
  std::string members = recipe.takes_document ? R"("tag":"t")" : R"("field":"m")";
  if (!recipe.fixed.empty()) members.append(",").append(recipe.fixed);
  for (const std::string_view option : recipe.options) {
    if (const std::string_view part = take_part(input); !part.empty()) members += "," + member(option, part);
  }
  check_definition(R"({"processors":[{)" + quoted(recipe.type) + ":{" + members + "}}]}",
                   recipe.takes_document ? std::string(subject) : R"({"m":)" + quoted(subject) + "}");
}

void whole_definition(std::string_view input) {
  const std::string document(take_part(input));
  check_definition(input, document);
  try {
    const std::string request =
        R"({"docs":[{"_source":)" + document + R"(}],"pipeline":)" + std::string(input) + "}";
    simulate_text(request, {.verbose = input.size() % 2 == 0, .store = Store(settings())});
  } catch (const RequestError&) {     // expected
  } catch (const DefinitionError&) {  // expected
  }
}

void definition_file(std::string_view input) {
  for (const char* name : {"pasted.txt", "file.json", "file.yml"}) {
    DefinitionFiles files(settings().limits);
    files.add_text(name, std::string(input));
    try {
      Store store(settings());
      files.put_into(store);
    } catch (const DefinitionFileError& refusal) {
      require(*refusal.what() != '\0', "a refusal has a description", input);
    }
  }
}

std::vector<std::string> split_in_pieces(std::string_view input, const SplitOptions& options,
                                         std::size_t piece) {
  std::vector<std::string> texts;
  RecordSplitter splitter(options);
  RecordBatch batch;
  const auto keep = [&] {
    for (const Record& record : batch.records) texts.emplace_back(record.text);
  };
  for (std::size_t at = 0; at < input.size(); at += piece) {
    splitter.feed(input.substr(at, piece), batch);
    keep();
  }
  splitter.finish(batch);
  keep();
  return texts;
}

void records(std::string_view input) {
  static const Pipeline nothing = Pipeline::parse(R"({"processors":[]})", settings());
  static Document document;
  check_run(nothing, document.fill_json(input));
  const SplitOptions ways[] = {{.format = Record::Format::json},
                               {.format = Record::Format::lines, .multiline = "^\\S"},
                               {.format = Record::Format::lines, .encoding = "UTF-16LE"}};
  for (const SplitOptions& options : ways) {
    try {
      std::vector<std::string> texts;
      const RecordBatch whole = split_records(input, options);
      for (const Record& record : whole.records) {
        texts.emplace_back(record.text);
        check_run(nothing, record.fill(document));
      }
      require(split_in_pieces(input, options, 1 + input.size() % 7) == texts,
              "records do not depend on how the bytes arrive", input);
      split_in_pieces(input, {.format = options.format, .largest_record = 16}, 5);
    } catch (const UnclearInput&) {  // expected
    }
  }
}

}  // namespace

std::span<const Target> targets() {
  static const std::vector<Target> all{
      {"definitions", {}, whole_definition},
      {"console", {}, definition_file},
      {"json", {{"json", {"allow_duplicate_keys=", "strict_json_parsing=", "add_to_root="}}}, records},
      {"painless", {{"script", {"source", "params="}, "", true}, {"drop", {"if"}, "", true}}},
      {"mustache", {{"set", {"value", "field", "media_type"}, "", true}}},
      {"grok",
       {{"grok", {"patterns[]", "ecs_compatibility", "pattern_definitions="}}, {"redact", {"patterns[]"}}}},
      {"regex", {{"gsub", {"pattern", "replacement"}}, {"split", {"separator"}}}},
      {"dates",
       {{"date", {"formats[]", "timezone", "locale", "output_format"}},
        {"date_index_name",
         {"date_formats[]", "timezone", "locale", "index_name_format"},
         R"("date_rounding":"w")"}}},
      {"dissect", {{"dissect", {"pattern", "append_separator"}}}},
      {"csv",
       {{"csv", {"separator", "quote", "trim=", "empty_value"}, R"("target_fields":["a","b.c","d","e"])"}}},
      {"kv", {{"kv", {"field_split", "value_split", "trim_key", "trim_value", "strip_brackets=", "prefix"}}}},
      {"uris", {{"uri_parts"}, {"urldecode"}, {"registered_domain"}, {"convert", {}, R"("type":"ip")"}}},
      {"cef", {{"cef", {"timezone"}}}},
      {"text", {{"html_strip"}, {"bytes"}, {"convert", {"type"}}, {"uppercase"}, {"lowercase"}}},
  };
  return all;
}

void run(const Target& target, std::string_view input) {
  for (const Recipe& recipe : target.recipes) follow(recipe, input);
  if (target.also != nullptr) target.also(input);
}

}  // namespace sluice::fuzz
