#pragma once

#include <string_view>

#include "datetime/element.hpp"

namespace sluice::painless::java_time {

/// A pattern of SimpleDateFormat, whose letters differ a little from java.time's and whose parsing is looser.
struct LegacyPattern {
  /// Throws SyntaxError. Two-digit years fall in the hundred that start at `first_year`.
  static LegacyPattern compile(std::string_view pattern, std::int32_t first_year);

  datetime::Elements printer;
  datetime::Elements parser;
  bool needs_zone = false;
};

}  // namespace sluice::painless::java_time
