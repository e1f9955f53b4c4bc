#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace sluice::dissect {

/// One `%{...}` of a pattern.
struct PatternKey {
  enum class Role : std::uint8_t {
    plain,
    skipped,      ///< %{} and %{?name}
    appended,     ///< %{+name} and %{+name/2}
    field_name,   ///< %{*name}
    field_value,  ///< %{&name}
  };

  /// Reads what stands between the braces, at `offset` of its pattern. Throws SyntaxError.
  static PatternKey parse(std::string_view text, std::size_t offset);

  std::string_view name;
  std::size_t offset = 0;
  Role role = Role::plain;
  std::int32_t order = -1;     ///< keys without one come first
  bool skips_padding = false;  ///< %{name->}
};

}  // namespace sluice::dissect
