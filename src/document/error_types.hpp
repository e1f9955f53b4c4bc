#pragma once

#include <string_view>

namespace sluice {

/// A Java exception class. Scripts catch by it, and Elasticsearch's error `type` is its name in snake case.
/// Types that only one engine raises are defined beside that engine.
struct ErrorType {
  std::string_view java_name;
  const ErrorType* parent;

  [[nodiscard]] constexpr bool is_a(const ErrorType& other) const {
    for (const ErrorType* type = this; type != nullptr; type = type->parent) {
      if (type == &other) return true;
    }
    return false;
  }
};

namespace errors {

inline constexpr ErrorType exception{"java.lang.Exception", nullptr};
inline constexpr ErrorType runtime{"java.lang.RuntimeException", &exception};
inline constexpr ErrorType arithmetic{"java.lang.ArithmeticException", &runtime};
inline constexpr ErrorType class_cast{"java.lang.ClassCastException", &runtime};
inline constexpr ErrorType illegal_argument{"java.lang.IllegalArgumentException", &runtime};
inline constexpr ErrorType illegal_state{"java.lang.IllegalStateException", &runtime};
inline constexpr ErrorType index_out_of_bounds{"java.lang.IndexOutOfBoundsException", &runtime};
inline constexpr ErrorType null_pointer{"java.lang.NullPointerException", &runtime};
inline constexpr ErrorType number_format{"java.lang.NumberFormatException", &illegal_argument};
inline constexpr ErrorType unsupported_operation{"java.lang.UnsupportedOperationException", &runtime};
inline constexpr ErrorType parse{"org.elasticsearch.ParseException", &runtime};
inline constexpr ErrorType limit_exceeded{"org.elasticsearch.SizeLimitExceededException", &illegal_state};

}  // namespace errors
}  // namespace sluice
