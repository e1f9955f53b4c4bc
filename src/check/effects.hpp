#pragma once

#include <optional>
#include <string_view>

#include "check/fields.hpp"
#include "document/map.hpp"
#include "painless/syntax/syntax.hpp"
#include "sluice/limits.hpp"

namespace sluice::checking {

/// One processor as its definition has it, which may be wrong in any way.
struct Written {
  std::string_view type;
  /// Null unless it is a map.
  Value options;

  [[nodiscard]] Value option(std::string_view key) const {
    return options.is_map() ? options.as_map().get(key) : Value();
  }
  /// Empty unless it is a string.
  [[nodiscard]] std::string_view text(std::string_view key) const {
    return option(key).is_string() ? option(key).as_string() : std::string_view();
  }
  [[nodiscard]] bool is_on(std::string_view key) const {
    return option(key).kind() == Kind::boolean && option(key).as_boolean();
  }
  /// Whether the pipeline goes on after a failure of its own.
  [[nodiscard]] bool survives_failure() const {
    return is_on("ignore_failure") || !option("on_failure").is_null();
  }
};

/// The fields that are there once a processor has run.
Fields fields_after(const Written& processor, const Known& before, const Limits& limits);
/// Takes out those that it removes.
void forget_removed(const Written& processor, Fields& fields);

/// Nothing for a source with a fault, which the compiler reports.
std::optional<painless::Syntax> parse_script(std::string_view source, const Limits& limits);

}  // namespace sluice::checking
