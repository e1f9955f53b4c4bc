#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "document/list.hpp"
#include "document/map.hpp"
#include "document/status.hpp"
#include "sluice/limits.hpp"

namespace sluice::painless {

struct TextIndexes;

inline bool is_small(Value value) {
  constexpr std::size_t longest_text = 64;
  return value.kind() < Kind::list && value.as_string().size() <= longest_text;
}

/// What a script may ask of whoever runs it.
class Host {
 public:
  [[nodiscard]] virtual std::chrono::system_clock::time_point now() const = 0;
  /// A run that was not short has taken so many steps.
  virtual void account(std::size_t steps) const = 0;
  /// A run has done so much more work. It may throw LimitExceeded.
  virtual void account_work(std::size_t units) const = 0;
  /// A run may have left `ctx` no tree, or with large values many times over, or with any object in it.
  virtual void expect_any_shape() const {}

 protected:
  ~Host() = default;
};

/// One run of a script. It belongs to one thread.
class Context {
 public:
  /// With `read_only`, nothing that can be reached from `ctx` may be changed.
  Context(Map& ctx, const Limits& limits, const Host& host, bool read_only)
      : arena_(&ctx.arena()),
        ctx_(&ctx),
        limits_(&limits),
        host_(&host),
        steps_left_(limits.script_steps),
        read_only_(read_only) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() {
    if (const std::size_t taken = limits_->script_steps - steps_left_; taken >= 8) host_->account(taken);
    if (may_have_reshaped_) host_->expect_any_shape();
  }

  [[nodiscard]] Arena& arena() const { return *arena_; }
  [[nodiscard]] Map& ctx() const { return *ctx_; }
  [[nodiscard]] const Limits& limits() const { return *limits_; }
  [[nodiscard]] std::chrono::system_clock::time_point now() const { return host_->now(); }

  /// Counts loop turns and calls. Past the limit it ends the script, with an exception that no script can
  /// catch.
  void step(std::size_t count = 1) {
    if (count > steps_left_) [[unlikely]]
      exceed_steps();
    steps_left_ -= count;
  }

  /// Counts what a step does not show: long code, and large values. A unit takes about a nanosecond, and a
  /// run may have `work_per_step` of them for each step that it may take. Past that it ends in the same way.
  void work(std::size_t units) {
    unsettled_work_ += units;
    if (unsettled_work_ >= work_per_step) [[unlikely]]
      settle_work();
  }
  static constexpr std::size_t work_per_step = 1000;

  /// Ask before every change to a list or map: it may be unmodifiable, or part of a condition's document.
  Status check_writable(List& list) {
    return list.frozen || read_only_ ? refuse_write(&list, list.frozen) : Status{};
  }
  Status check_writable(Map& map) {
    return map.frozen || read_only_ ? refuse_write(&map, map.frozen) : Status{};
  }

  /// Call before a value is stored, or is handed to the library, which may store it.
  void note_stored(Value value) { may_have_reshaped_ |= !is_small(value); }
  void note_stored(std::span<const Value> values) {
    for (const Value value : values) note_stored(value);
  }

  /// `return context.fail(errors::illegal_argument, "no group named [{}]", name);`
  template <class... Arguments>
  Status fail(const ErrorType& type, std::string_view format = {}, const Arguments&... arguments) const {
    return sluice::fail(*arena_, type, format, arguments...);
  }

  /// Bounds recursion, by its depth and by the stack that it has taken, for as long as it lives.
  class Call {
   public:
    explicit Call(Context& context) : context_(context) {
      const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
      if (context.depth_ >= context.limits_->script_call_depth ||
          context.stack_start_ > here + stack_allowance) [[unlikely]] {
        exceed_depth();
      }
      ++context.depth_;
      context.step();
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() { --context_.depth_; }

   private:
    static constexpr std::uintptr_t stack_allowance = 192 * 1024;
    Context& context_;
  };

  /// The interpreter's own state.
  struct Registers {
    const Error* located = nullptr;  ///< the latest error whose place is known
    std::size_t offset = 0;          ///< that place in the source
    Map* copies = nullptr;           ///< this run's copies of constant lists and maps, by address
    Map* string_rooms = nullptr;     ///< the bytes that are free after a string, by the address of its end
    TextIndexes* text_indexes = nullptr;  ///< the library's measures of long strings
  } registers;

 private:
  [[noreturn]] static void exceed_steps();
  [[noreturn]] static void exceed_depth();
  void settle_work();
  Status refuse_write(Value container, bool frozen);

  Arena* arena_;
  Map* ctx_;
  const Limits* limits_;
  const Host* host_;
  Map* protected_ =
      nullptr;  // the addresses of a read-only document's lists and maps, once a write has asked
  std::size_t steps_left_;
  std::size_t unsettled_work_ = 0;
  std::size_t settled_work_ = 0;
  std::size_t depth_ = 0;
  std::uintptr_t stack_start_ = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  bool read_only_;
  bool may_have_reshaped_ = false;
};

/// Ends a script that has passed one of its own limits. It fails the processor, but passes every `catch`.
struct Aborted {
  const ErrorType* type;
  std::string_view message;
};

/// A key that stands for a list's or map's identity.
Key identity_key(Value container);

}  // namespace sluice::painless
