#include "mustache/template.hpp"

#include <algorithm>

#include "document/screen.hpp"
#include "mustache/renderer.hpp"

namespace sluice::mustache {
namespace {

bool names_ingest(const Node& node) {
  return node.name.start == Name::Start::ingest || node.name.text() == "." ||
         std::ranges::any_of(node.children, names_ingest);
}

bool may_name_timestamp(const Node& node) {
  const std::vector<Name::Part>& parts = node.name.parts;
  if (!names_ingest(node)) return false;
  if (node.name.start != Name::Start::ingest || parts.size() < 2) return true;
  return parts[1].key.text() == "timestamp" || std::ranges::any_of(node.children, may_name_timestamp);
}

}  // namespace

struct Template::Program {
  std::vector<Node> nodes;
  Escape escape;
};

Template Template::compile(std::string_view text, Escape escape, std::size_t nesting_limit) {
  Template compiled;
  compiled.text_ = text;
  if (text.contains("{{")) {
    compiled.program_ = std::make_shared<const Program>(Program{parse(text, nesting_limit), escape});
    compiled.reads_ingest_ = std::ranges::any_of(compiled.program_->nodes, names_ingest);
    compiled.reads_timestamp_ = std::ranges::any_of(compiled.program_->nodes, may_name_timestamp);
  }
  return compiled;
}

Result<std::string_view> Template::render(const Scope& scope) const {
  return is_literal() ? text_ : render_nodes(program_->nodes, program_->escape, scope);
}

const Probe* Template::screen(ScreenBuilder& builder, const Probe* empty, const Probe* otherwise) const {
  if (is_literal() || program_->nodes.size() != 1 || !program_->nodes[0].is_variable()) return otherwise;
  const Name& name = program_->nodes[0].name;
  if (name.start != Name::Start::field || name.parts.empty()) return otherwise;
  std::vector<Key> keys;
  keys.reserve(name.parts.size());
  for (const Name::Part& part : name.parts) keys.push_back(part.key);
  if (keys.size() > 1) empty = builder.probe({&name.whole, 1}, 1, {empty, otherwise, otherwise});
  return builder.probe(keys, 1, {empty, empty, otherwise});
}

}  // namespace sluice::mustache
