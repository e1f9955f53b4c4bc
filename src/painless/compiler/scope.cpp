#include "painless/compiler/scope.hpp"

#include <algorithm>
#include <string>

#include "document/syntax_error.hpp"

namespace sluice::painless {
namespace {

// Frames lie on the machine's stack.
constexpr Slot largest_frame = 4096;

}  // namespace

Slot Scope::temporary(std::size_t offset) {
  if (frame_size_ == largest_frame) throw SyntaxError("too many variables in one function", offset);
  return frame_size_++;
}

Slot Scope::declare(std::string_view name, const Type& type, std::size_t offset) {
  if (defines(name)) throw SyntaxError("variable [" + std::string(name) + "] is already defined", offset);
  return variables_.emplace_back(Variable{name, type, temporary(offset)}).slot;
}

const Variable* Scope::find_own(std::string_view name) const {
  for (const std::vector<Variable>* variables : {&variables_, &captured_}) {
    const auto found = std::ranges::find(*variables, name, &Variable::name);
    if (found != variables->end()) return &*found;
  }
  return nullptr;
}

bool Scope::defines(std::string_view name) const {
  return find_own(name) != nullptr || (enclosing_ != nullptr && enclosing_->defines(name));
}

Variable Scope::use(std::string_view name, std::size_t offset) {
  if (const Variable* own = find_own(name)) return *own;
  const Variable outer = enclosing_->use(name, offset);
  captures_.push_back({outer.slot, temporary(offset)});
  return captured_.emplace_back(Variable{name, outer.type, captures_.back().inner, true});
}

}  // namespace sluice::painless
