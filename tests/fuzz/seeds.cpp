#include <filesystem>
#include <fstream>

#include "checks.hpp"
#include "painless/binding/registry.hpp"
#include "targets.hpp"

namespace sluice::fuzz {
namespace {

std::string part_of(View value) {
  if (value.type() == View::Type::list && value.size() > 0) return part_of(value[std::size_t{0}]);
  if (!value) return {};
  return std::string(value.type() == View::Type::string ? value.as_string() : value.json());
}

std::string input_for(const Recipe& recipe, View processor, const Document& document) {
  std::string input =
      part_of(recipe.takes_document ? document.root() : document.get(part_of(processor["field"])));
  for (const std::string_view option : recipe.options)
    input += separator + part_of(processor[option.substr(0, option.find_first_of("[="))]);
  return input;
}

/// Adds an input for each processor of the recipe's type, however deep in a definition.
void gather(const Recipe& recipe, View definition, const Document& document,
            std::vector<std::string>& inputs) {
  if (definition.type() != View::Type::map && definition.type() != View::Type::list) return;
  for (const View::Member member : definition) {
    if (member.key == recipe.type && member.value.type() == View::Type::map)
      inputs.push_back(input_for(recipe, member.value, document));
    gather(recipe, member.value, document, inputs);
  }
}

void add_case(const Target& target, View test, std::vector<std::string>& inputs) {
  const std::string pipeline = part_of(test["pipeline"]);
  const std::string source = part_of(test["doc"]);
  const Document document = Document::from_json(source);
  for (const Recipe& recipe : target.recipes) gather(recipe, test["pipeline"], document, inputs);
  if (target.name == "definitions") inputs.push_back(source + separator + pipeline);
  if (target.name == "json") inputs.push_back("[" + source + ",\n" + source + "]\n" + source);
  if (target.name == "console" && pipeline.size() < 120)
    inputs.insert(inputs.end(), {pipeline, "# note\nPUT _ingest/pipeline/p\n" + pipeline + "\nGET /\n"});
}

/// What the cases do not show.
void add_others(const Target& target, std::vector<std::string>& inputs) {
  if (target.name == "console") {
    inputs.emplace_back(R"(PUT /_ingest/pipeline/a?x=1
{"processors": [/* c */ {"script": {"source": """ctx.a = "b" """}}, // d
  {"pipeline": {"name": "{{ IngestPipeline "b" }}"}}]})");
    inputs.emplace_back(
        "---\nprocessors:\n- set: &s\n    field: 'a'\n    value: [0x1f, 1e3, ~, !!str 2]\n"
        "- append: {<<: *s, tag: \"t\"}\n- script:\n    source: |-\n      ctx.a = 1\n");
  }
  if (target.name != "painless") return;
  for (const painless::ClassInfo& type : painless::registry::classes()) {
    for (const painless::Member& member : type.definition->members)
      inputs.push_back(std::string("{}") + separator + std::string(member.example.script));
  }
}

}  // namespace

std::vector<std::string> seeds(const Target& target, const std::string& folder) {
  std::vector<std::string> inputs;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::ifstream lines(file.path());
    for (std::string line; std::getline(lines, line);)
      add_case(target, Document::from_json(line).root(), inputs);
  }
  add_others(target, inputs);
  return inputs;
}

}  // namespace sluice::fuzz
