#pragma once

#include <cstddef>
#include <string_view>

#include "document/utf8.hpp"

namespace sluice::regex {

/// The end of the UTF-8 character at `at`.
constexpr std::size_t next_character(std::string_view text, std::size_t at) {
  for (++at; at < text.size() && utf8::is_continuation(text[at]);) ++at;
  return at;
}

/// The start of the UTF-8 character before `at`, which is not zero.
constexpr std::size_t previous_character(std::string_view text, std::size_t at) {
  for (--at; at > 0 && utf8::is_continuation(text[at]);) --at;
  return at;
}

}  // namespace sluice::regex
