#pragma once

#include <concepts>
#include <iostream>
#include <string>
#include <utility>

namespace sluice::testing {

/// Whether an assertion holds, and what was found. Hand it to any framework's check: doctest's CHECK and
/// GoogleTest's EXPECT_TRUE print its message, and so does a plain assert.
class [[nodiscard]] Verdict {
 public:
  Verdict(bool holds, std::string message) : holds_(holds), message_(std::move(message)) {}

  [[nodiscard]] bool holds() const { return holds_; }
  [[nodiscard]] const std::string& message() const { return message_; }

  explicit operator bool() const& { return holds_; }
  /// A framework keeps the verdict in order to print it. assert tests the temporary, which is then the last
  /// chance to tell why: a false one writes its message to standard error.
  explicit operator bool() && {
    if (!holds_) std::cerr << message_ << '\n';
    return holds_;
  }
  Verdict operator!() const { return {!holds_, message_}; }

  /// To GoogleTest's AssertionResult.
  template <class Assertion>
    requires requires(const Assertion& assertion) { assertion.failure_message(); }
  operator Assertion() const {
    return Assertion(holds_) << message_;
  }

  friend std::ostream& operator<<(std::ostream& out, const Verdict& verdict) {
    return out << verdict.message_;
  }

 private:
  bool holds_;
  std::string message_;
};

}  // namespace sluice::testing
