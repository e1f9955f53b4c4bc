#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "painless/binding/bind.hpp"

// The checks that Java's text and number classes make on their arguments, with its messages.
namespace sluice::painless {

using NullableString = std::optional<std::string_view>;
using CharArray = ArrayOf<Kind::character>;
using StringArray = ArrayOf<Kind::string>;

inline std::int32_t length_of(const List& array) { return static_cast<std::int32_t>(array.size()); }

inline Status check_index(Context& context, std::int32_t index, std::int32_t length,
                          const ErrorType& type = errors::string_index_out_of_bounds) {
  if (index >= 0 && index < length) return {};
  return context.fail(type, "Index {} out of bounds for length {}", index, length);
}

inline Status check_range(Context& context, std::int32_t begin, std::int32_t end, std::int32_t length,
                          const ErrorType& type = errors::string_index_out_of_bounds) {
  if (begin >= 0 && begin <= end && end <= length) return {};
  return context.fail(type, "Range [{}, {}) out of bounds for length {}", begin, end, length);
}

inline Status check_count(Context& context, std::int32_t offset, std::int32_t count, std::int32_t length,
                          const ErrorType& type = errors::string_index_out_of_bounds) {
  if (offset >= 0 && count >= 0 && count <= length - offset) return {};
  return context.fail(type, "Range [{}, {} + {}) out of bounds for length {}", offset, offset, count, length);
}

constexpr bool is_valid_code_point(std::int32_t code_point) {
  return code_point >= 0 && code_point <= 0x10FFFF;
}
Status check_code_point(Context& context, std::int32_t code_point);

/// Java names the first call that it makes on a null argument, and the parameter.
inline Status null_argument(Context& context, std::string_view call, std::string_view parameter) {
  return context.fail(errors::null_pointer, R"(Cannot invoke "{}" because "{}" is null)", call, parameter);
}

}  // namespace sluice::painless
