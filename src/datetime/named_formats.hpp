#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "datetime/element.hpp"
#include "datetime/parsed.hpp"

namespace sluice::datetime {

/// How one of Elasticsearch's formats prints, and the layouts that it tries when parsing.
struct Layouts {
  Elements printer;
  std::vector<Elements> parsers;
  /// Whether a lone parser's failure says where it lies.
  bool reports_position = true;
  /// Where the format is a count since 1970, the decimals of its unit that make a nanosecond; otherwise 0.
  int epoch_decimals = 0;
  bool named = true;
  /// The zone in which it reads and prints, whatever the processor's is.
  std::optional<Zone> zone{};
  ResolverStyle style = ResolverStyle::strict;
};

/// Each alternative of a format such as `strict_date_time||epoch_millis||dd/MM/yyyy`. Throws SyntaxError.
std::vector<Layouts> compile_format(std::string_view format);

/// One of java.time's constants, such as `ISO_LOCAL_DATE`; nothing for any other name.
std::optional<Elements> java_format(std::string_view name);

}  // namespace sluice::datetime
