#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "datetime/element.hpp"
#include "datetime/parser.hpp"

namespace sluice::datetime {

/// Java's DateTimeFormatter. It views its elements, and is cheap to copy and to vary.
struct Formatter {
  std::span<const Element> elements;
  Locale locale = Locale::english();
  ResolverStyle style = ResolverStyle::smart;
  /// For text without a zone, and for printing instants.
  std::optional<Zone> zone{};

  /// Reads and resolves all of `text`, or fails with Java's DateTimeParseException.
  void parse(Checks& checks, std::string_view text, Parsed& parsed) const;
  /// The same, then Java's `from`.
  Temporal parse(Checks& checks, std::string_view text, Shape wanted) const;
  void print(Checks& checks, const Temporal& value, Text& out) const;
};

/// Makes the failure so far the cause of a DateTimeParseException.
void blame_text(Checks& checks, std::string_view text);

}  // namespace sluice::datetime
