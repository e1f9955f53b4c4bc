#include "mustache/template.hpp"

#include <algorithm>

#include "mustache/renderer.hpp"

namespace sluice::mustache {
namespace {

bool names_ingest(const Node& node) {
  return node.name.start == Name::Start::ingest || node.name.text() == "." ||
         std::ranges::any_of(node.children, names_ingest);
}

}  // namespace

struct Template::Program {
  std::vector<Node> nodes;
  Escape escape;
};

Template Template::compile(std::string_view text, Escape escape, std::size_t nesting_limit) {
  Template compiled;
  compiled.text_ = text;
  if (text.find("{{") != std::string_view::npos) {
    compiled.program_ = std::make_shared<const Program>(Program{parse(text, nesting_limit), escape});
    compiled.reads_ingest_ = std::ranges::any_of(compiled.program_->nodes, names_ingest);
  }
  return compiled;
}

Result<std::string_view> Template::render(const Scope& scope) const {
  return is_literal() ? text_ : render_nodes(program_->nodes, program_->escape, scope);
}

}  // namespace sluice::mustache
