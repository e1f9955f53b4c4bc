#pragma once

#include "document/error_types.hpp"

// A `catch` goes by java_name, so a type that one class alone raises may be defined beside that class.
namespace sluice::errors {

inline constexpr ErrorType array_index_out_of_bounds{"java.lang.ArrayIndexOutOfBoundsException",
                                                     &index_out_of_bounds};
inline constexpr ErrorType string_index_out_of_bounds{"java.lang.StringIndexOutOfBoundsException",
                                                      &index_out_of_bounds};
inline constexpr ErrorType negative_array_size{"java.lang.NegativeArraySizeException", &runtime};
inline constexpr ErrorType concurrent_modification{"java.util.ConcurrentModificationException", &runtime};
inline constexpr ErrorType no_such_element{"java.util.NoSuchElementException", &runtime};
inline constexpr ErrorType empty_stack{"java.util.EmptyStackException", &runtime};
inline constexpr ErrorType illegal_format{"java.util.IllegalFormatException", &illegal_argument};
/// For a regex that is out of budget. Its message is regex_too_costly.
inline constexpr ErrorType circuit_breaking{"org.elasticsearch.common.breaker.CircuitBreakingException",
                                            &runtime};
inline constexpr std::string_view regex_too_costly =
    "[scripting] Regular expression considered too many characters, pattern: [{}]";

}  // namespace sluice::errors
