#include "sluice/definition_files.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <filesystem>
#include <format>
#include <fstream>
#include <system_error>

#include "definition_files/formats.hpp"
#include "definition_files/outline.hpp"
#include "definition_files/source_file.hpp"
#include "document/ascii.hpp"
#include "document/json.hpp"
#include "document/map.hpp"
#include "document/utf8.hpp"

namespace sluice {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view endpoint = "_ingest/pipeline/";
/// A file may hold many definitions, each within the limit on their size.
constexpr std::size_t definitions_in_the_largest_file = 16;

bool has_extension(const fs::path& file, std::string_view extension) {
  return ascii::equal_ignoring_case(file.extension().string(), extension);
}

bool is_named_as_yaml(const fs::path& file) {
  return has_extension(file, ".yml") || has_extension(file, ".yaml");
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const bool hidden = file.filename().string().starts_with('.');
    if (!hidden && (is_named_as_yaml(file) || has_extension(file, ".json"))) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

std::string read_file(const fs::path& path, const Limits& limits) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  for (std::vector<char> block(1U << 16U); file;) {
    file.read(block.data(), std::ssize(block));
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (text.size() / definitions_in_the_largest_file > limits.definition_size)
      throw std::system_error(std::make_error_code(std::errc::file_too_large));
  }
  if (!file.eof()) throw std::system_error(errno, std::generic_category());
  return text;
}

/// Throws SyntaxError, with an offset into what the JSON was made from.
Value parse(Arena& arena, const MappedText& json, const Limits& limits) {
  const Result<Value> value = json::read(arena, json.text(), {.nesting = limits.definition_nesting + 1});
  if (value) return *value;
  // The JSON is one line, so the message starts with "[1:column] ", which counts as Java does.
  const std::string_view message = value.error().get()->message(arena).as_string();
  std::size_t column = 1;
  std::from_chars(message.data() + message.find(':') + 1, message.data() + message.size(), column);
  std::size_t offset = 0;
  while (column > 1 && offset < json.text().size())
    column -= utf8::next(json.text(), offset) > 0xFFFF ? 2U : 1U;
  throw SyntaxError(std::string(message.substr(message.find(' ') + 1)), json.origin(offset));
}

bool is_definition(Value value) {
  return value.is_map() && value.as_map().contains("processors") &&
         !value.as_map().get("processors").is_map();
}

/// What is neither counts as one definition, for which the compiler says what is wrong.
bool holds_definitions_by_id(Value value) {
  if (!value.is_map() || is_definition(value)) return false;
  for (const Map::Entry& entry : value.as_map()) {
    if (is_definition(entry.value)) return true;
  }
  return value.as_map().size() == 0;
}

std::vector<ConsoleRequest> read_any_format(const SourceFile& file, const Limits& limits) {
  file.require_text();
  const bool is_console = starts_as_console(file.text());
  const bool is_flow_yaml = is_console && is_named_as_yaml(file.name()) && !file.text().contains("_ingest/");
  if (has_extension(file.name(), ".json") || (is_console && !is_flow_yaml)) return read_console(file.text());
  std::vector<ConsoleRequest> one(1);
  one.front().body = read_yaml(file.text(), limits);
  return one;
}

}  // namespace

struct DefinitionFiles::Origin {
  std::shared_ptr<const SourceFile> file;
  std::shared_ptr<const MappedText> json;
  /// Of the definition, in that JSON.
  std::size_t start = 0;

  [[nodiscard]] FileProblem locate(const Problem& problem, const Outline& value) const {
    if (!problem.offset) return file->at(json->origin(start + value.start), problem);
    Arena arena;
    const Value written =
        *json::read(arena, json->text().substr(start + value.value_start, value.end - value.value_start));
    if (!written.is_string() || written.as_string() != problem.text) {
      // The text lies elsewhere, as a stored script's does.
      Problem whole = problem;
      whole.message = Problem{.message = problem.message,
                              .place = "in its text",
                              .text = problem.text,
                              .offset = problem.offset}
                          .describe();
      return file->at(json->origin(start + value.start), whole);
    }
    const std::size_t string = json->origin(start + value.value_start);
    return file->at(file->inside_string(string, problem.text, *problem.offset), problem);
  }
};

std::vector<std::string> DefinitionFiles::add(const std::string& path) {
  std::vector<std::string> ids;
  const auto attempt = [this](const fs::path& file, const auto& work) {
    try {
      work();
    } catch (const std::system_error& error) {
      problems_.push_back({{.message = "cannot read it: " + error.code().message()}, file});
    }
  };
  attempt(path, [&] {
    for (const fs::path& file : fs::is_directory(path) ? files_in(path) : std::vector<fs::path>{path})
      attempt(file, [&] { read(file, read_file(file, limits_), ids); });
  });
  return ids;
}

std::vector<std::string> DefinitionFiles::add_text(const std::string& name, std::string text) {
  std::vector<std::string> ids;
  read(name, std::move(text), ids);
  return ids;
}

void DefinitionFiles::read(const std::string& name, std::string text, std::vector<std::string>& ids) {
  const auto file = std::make_shared<const SourceFile>(name, std::move(text));
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const SyntaxError& error) {
      problems_.push_back(file->at(error));
    }
  };
  attempt([&] {
    std::vector<ConsoleRequest> requests = read_any_format(*file, limits_);
    std::erase_if(requests, [&](const ConsoleRequest& request) {
      return request.body.text().empty() || request.body.text() == "null" ||
             !(request.method.empty() || (request.method == "PUT" && request.path.starts_with(endpoint)));
    });
    if (requests.empty()) throw SyntaxError("it holds no pipeline's definition");
    for (ConsoleRequest& request : requests) {
      attempt([&] {
        const auto json = std::make_shared<const MappedText>(std::move(request.body));
        Arena arena;
        const Value value = parse(arena, *json, limits_);
        if (!request.method.empty())
          return keep({request.path.substr(endpoint.size()), json->text()}, {file, json}, ids);
        if (!holds_definitions_by_id(value))
          return keep({fs::path(name).stem(), json->text()}, {file, json}, ids);
        for (const Outline& member : Outline::of(json->text(), 1).children) {
          keep({member.key, json->text().substr(member.value_start, member.end - member.value_start)},
               {file, json, member.value_start}, ids);
        }
      });
    }
  });
}

void DefinitionFiles::keep(Definition definition, Origin origin, std::vector<std::string>& ids) {
  const auto [entry, is_new] = positions_.try_emplace(definition.id, definitions_.size());
  const std::size_t position = entry->second;
  if (is_new) {
    definitions_.emplace_back();
    origins_.emplace_back();
  }
  if (is_new || std::ranges::find(ids, definition.id) == ids.end()) {
    ids.push_back(definition.id);
  } else if (origins_[position]->file != origin.file) {
    throw SyntaxError(
        std::format("pipeline [{}] is also defined in {}", definition.id, origins_[position]->file->name()),
        origin.json->origin(origin.start));
  }
  definitions_[position] = std::move(definition);
  origins_[position] = std::make_shared<Origin>(std::move(origin));
}

std::vector<FileProblem> DefinitionFiles::locate(const std::vector<Problem>& problems) const {
  std::map<std::size_t, Outline> outlines;
  std::vector<FileProblem> located;
  for (const Problem& problem : problems) {
    const auto found = positions_.find(problem.pipeline);
    if (found == positions_.end()) {
      located.push_back({problem});
      continue;
    }
    const auto [outline, is_new] = outlines.try_emplace(found->second);
    if (is_new) outline->second = Outline::of(definitions_[found->second].json);
    located.push_back(origins_[found->second]->locate(problem, outline->second.find(problem.place)));
  }
  return located;
}

void DefinitionFiles::put_into(Store& store) const {
  if (!problems_.empty()) throw DefinitionFileError(problems_);
  try {
    store.put_all(definitions_);
  } catch (const DefinitionError& error) {
    throw DefinitionFileError(locate(error.problems()));
  }
}

Pipeline DefinitionFiles::pipeline(const Store& store, std::string_view id) const {
  try {
    return store.pipeline(id);
  } catch (const DefinitionError& error) {
    throw DefinitionFileError(locate(error.problems()));
  }
}

SimulateRequest read_simulate_request(std::string_view text, const std::string& name) {
  const SourceFile file(name, std::string(text));
  try {
    file.require_text();
    std::vector<ConsoleRequest> requests = read_console(file.text());
    std::erase_if(requests, [](const ConsoleRequest& request) {
      return !request.method.empty() &&
             !(request.path.starts_with(endpoint) && request.path.ends_with("/_simulate"));
    });
    if (requests.empty()) throw SyntaxError("it holds no request to _ingest/pipeline/_simulate");
    const ConsoleRequest& last = requests.back();
    Arena arena;
    parse(arena, last.body, {.definition_nesting = Limits().document_nesting});
    const auto asks = [&](std::string_view part) { return last.query.contains(part); };
    const std::string folder = last.path.substr(0, last.path.rfind('/'));
    return {last.body.text(), folder.substr(std::min(endpoint.size(), folder.size())),
            asks("verbose") && !asks("verbose=false")};
  } catch (const SyntaxError& error) {
    throw DefinitionFileError({file.at(error)});
  }
}

std::string yaml_to_json(std::string_view text, const std::string& name, const Limits& limits) {
  const SourceFile file(name, std::string(text));
  try {
    file.require_text();
    const MappedText json = read_yaml(file.text(), limits);
    Arena arena;
    parse(arena, json, limits);
    return json.text();
  } catch (const SyntaxError& error) {
    throw DefinitionFileError({file.at(error)});
  }
}

}  // namespace sluice
