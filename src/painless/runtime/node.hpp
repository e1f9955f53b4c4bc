#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "document/screen.hpp"
#include "painless/binding/context.hpp"
#include "painless/binding/function.hpp"
#include "painless/runtime/casts.hpp"
#include "painless/runtime/sharing.hpp"

// A compiled script is a tree of closures, laid out in the script's own arena.
namespace sluice::painless {

/// Uninitialised room for values, until the calling function returns. Only a macro can take it from the
/// caller's stack.
#define SLUICE_STACK_VALUES(count) \
  (static_cast<::sluice::Value*>(__builtin_alloca((count) * sizeof(::sluice::Value))))

using Slot = std::uint32_t;

/// No method of the library takes more.
inline constexpr std::size_t most_arguments = 12;

/// One call's variables, on the machine's stack. It is passed in two registers.
struct Frame {
  static constexpr Slot result_slot = 0;
  static constexpr Slot first_parameter = 1;

  Context& context;
  Value* slots;

  /// Notes where in the source a failure arose, unless that is known already.
  [[gnu::cold]] Status at(std::size_t offset, Status failure) const {
    if (std::exchange(context.registers.located, failure.get()) != failure.get())
      context.registers.offset = offset;
    return failure;
  }
  template <class T>
  Result<T> at(std::size_t offset, Result<T> result) const {
    if (result) [[likely]]
      return result;
    return at(offset, result.error());
  }
};

/// How a statement ended. A returned value is in the result slot, and a thrown error in `registers.located`.
enum class Flow : std::uint8_t { next, continued, broke, returned, threw };

inline Flow raise(Frame frame, std::size_t offset, Status failure) {
  static_cast<void>(frame.at(offset, failure));
  return Flow::threw;
}

class Node {
 public:
  virtual Result<Value> evaluate(Frame frame) const = 0;
  virtual Result<bool> test(Frame frame) const = 0;
  /// For a part of a processor's `if`: probes that lead to `yes` or `no` where they can tell what `test`
  /// gives.
  virtual const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const = 0;

 protected:
  ~Node() = default;
};

template <class Closure>
const Probe* screen_of(const Closure& closure, ScreenBuilder& builder, const Probe* yes, const Probe* no) {
  if constexpr (requires { closure.screen(builder, yes, no); }) return closure.screen(builder, yes, no);
  return &screen_end<Screening::undecided>;
}

class Statement {
 public:
  [[nodiscard]] virtual Flow run(Frame frame) const = 0;

 protected:
  ~Statement() = default;
};

template <class Closure>
class ValueNode final : public Node {
 public:
  explicit ValueNode(Closure closure) : closure_(std::move(closure)) {}
  Result<Value> evaluate(Frame frame) const override { return closure_(frame); }
  Result<bool> test(Frame frame) const override { return truth_of(frame.context, evaluate(frame)); }
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const override {
    return screen_of(closure_, builder, yes, no);
  }

 private:
  Closure closure_;
};

template <class Closure>
class TestNode final : public Node {
 public:
  explicit TestNode(Closure closure) : closure_(std::move(closure)) {}
  Result<bool> test(Frame frame) const override { return closure_(frame); }
  Result<Value> evaluate(Frame frame) const override {
    const Result<bool> truth = test(frame);
    return truth ? Result<Value>(*truth) : truth.error();
  }
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const override {
    return screen_of(closure_, builder, yes, no);
  }

 private:
  Closure closure_;
};

template <class Closure>
class StatementNode final : public Statement {
 public:
  explicit StatementNode(Closure closure) : closure_(std::move(closure)) {}
  [[nodiscard]] Flow run(Frame frame) const override { return closure_(frame); }

 private:
  Closure closure_;
};

/// Reads a variable or a constant without a call, and anything else through its node. A variable that has
/// been borrowed gives its latest copy.
struct Operand {
  const Node* node = nullptr;
  const Value* constant = nullptr;
  Slot slot = 0;

  [[gnu::always_inline]] Result<Value> operator()(Frame frame) const {
    if (node != nullptr) return node->evaluate(frame);
    return constant != nullptr ? *constant : latest(frame.context, frame.slots[slot]);
  }
};

/// A script's function, a lambda's body, or the script itself.
struct Routine {
  std::size_t frame_size = 0;
  const Statement* body = nullptr;
  const Node* sole_value = nullptr;  ///< stands for the body where that only returns a value
  Value default_result{};

  /// The frame holds the arguments.
  Result<Value> run(Frame frame) const {
    if (sole_value != nullptr) return sole_value->evaluate(frame);
    const Flow flow = body->run(frame);
    if (flow == Flow::threw) [[unlikely]]
      return Status(frame.context.registers.located);
    return flow == Flow::returned ? frame.slots[Frame::result_slot] : default_result;
  }
};

}  // namespace sluice::painless
