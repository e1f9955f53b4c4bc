#pragma once

#include <cstdint>
#include <string_view>

#include "document/status.hpp"

namespace sluice::json {

/// What is wrong with a text, and where.
struct Fault {
  enum class Reason : std::uint8_t {
    no_value,
    unknown_token,
    bad_punctuation,
    trailing_text,
    unclosed_string,
    control_character,
    bad_escape,
    too_deep,
    duplicate_key,
    invalid_utf8,
  };

  Reason reason = Reason::no_value;
  const char* place = nullptr;
  /// The depth, or the key.
  Value detail{};

  /// The failure, which starts with the line and column. The text is padded.
  [[gnu::cold]] Status describe(Arena& arena, std::string_view text) const;
};

/// Whether a number or a word may stand before this byte.
constexpr bool ends_token(char next) {
  constexpr std::uint64_t enders = 1ULL << ',' | 1ULL << ' ' | 1ULL << '\n' | 1ULL << '\r' | 1ULL << '\t';
  const auto byte = static_cast<unsigned char>(next);
  return byte < 64 ? (enders >> byte & 1U) != 0 : (byte | 0x20U) == '}';
}

}  // namespace sluice::json
