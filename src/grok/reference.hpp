#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace sluice::grok {

/// A %{NAME}, %{NAME:field} or %{NAME:field:type} in a pattern. Its views are of that pattern.
struct Reference {
  std::size_t offset = 0;
  /// From the percent sign to the closing brace.
  std::string_view text;
  std::string_view name;
  /// The name with its field and type.
  std::string_view label;

  [[nodiscard]] bool captures() const { return label.size() > name.size(); }
  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

std::optional<Reference> reference_at(std::string_view pattern, std::size_t offset);

/// The first from `from` on. As in Elasticsearch, a malformed one is left to the regex, as text.
std::optional<Reference> find_reference(std::string_view pattern, std::size_t from);

}  // namespace sluice::grok
