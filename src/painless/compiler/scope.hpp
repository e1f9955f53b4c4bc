#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "painless/runtime/node.hpp"
#include "painless/runtime/type.hpp"

namespace sluice::painless {

struct Variable {
  std::string_view name;
  Type type;
  Slot slot = 0;
  bool captured = false;
};

/// A lambda copies the variables that it uses from its maker's frame into its own.
struct Capture {
  Slot outer;
  Slot inner;
};

/// The variables of one function or lambda while it is compiled. A slot is never reused.
class Scope {
 public:
  explicit Scope(Scope* enclosing = nullptr) : enclosing_(enclosing) {}

  /// Throws SyntaxError if the name is taken.
  Slot declare(std::string_view name, const Type& type, std::size_t offset);
  Slot temporary(std::size_t offset);
  [[nodiscard]] bool defines(std::string_view name) const;
  /// Of a name that it defines. One of an enclosing scope is captured.
  Variable use(std::string_view name, std::size_t offset);

  [[nodiscard]] std::size_t open_block() const { return variables_.size(); }
  void close_block(std::size_t opened) { variables_.resize(opened); }

  [[nodiscard]] std::size_t frame_size() const { return frame_size_; }
  [[nodiscard]] const std::vector<Capture>& captures() const { return captures_; }
  [[nodiscard]] bool is_lambda() const { return enclosing_ != nullptr; }

  Type result{};
  bool returns_void = false;
  std::size_t open_loops = 0;

 private:
  [[nodiscard]] const Variable* find_own(std::string_view name) const;

  Scope* enclosing_;
  std::vector<Variable> variables_;
  std::vector<Variable> captured_;
  std::vector<Capture> captures_;
  Slot frame_size_ = Frame::first_parameter;
};

}  // namespace sluice::painless
