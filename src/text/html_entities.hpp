#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace sluice::html {

struct Reference {
  char32_t character;
  std::size_t size;  ///< of its spelling, in bytes
};

/// The `&name;`, `&#10;` or `&#xA;` that starts the text, or two that spell a surrogate pair.
std::optional<Reference> read_reference(std::string_view text);

}  // namespace sluice::html
