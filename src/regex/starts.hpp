#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "regex/scan.hpp"
#include "regex/unicode_class.hpp"

namespace sluice::regex {

/// UTF-8 never holds this byte, so in a set of bytes that may come next it stands for the end of the text.
inline constexpr unsigned char end_of_text = 0xFF;

/// A CharSet, ready to test text.
struct Characters {
  /// The ASCII members, and every other byte if all wide characters are members.
  const ByteClass* bytes = nullptr;
  /// Only where some are.
  const LazyUnicodeClass* wide = nullptr;
};

/// How a search picks the places at which to try the program.
struct Starts {
  enum class Anchor : std::uint8_t { none, line, first_only };

  Anchor anchor = Anchor::none;
  /// Bytes at which no match starts.
  const ByteClass* hopeless = nullptr;
  /// The set of a leading loop: after a failure, the rest of its run fails too.
  Characters leading_loop = {};
  /// Texts that every match holds, in this order.
  std::vector<std::string> literals;
  /// Whether every match starts with the first of them.
  bool starts_with_literal = false;
  /// Whether it is no more than that.
  bool is_literal = false;

  [[nodiscard]] bool is_hopeless(std::string_view text, std::size_t at) const {
    return hopeless->contains(at < text.size() ? text[at] : end_of_text);
  }

  /// The first place from `from` at which a match may start. Any result past `last` means that there is none.
  template <class Simd>
  [[nodiscard, gnu::always_inline]] std::size_t first_viable(std::string_view text, std::size_t from,
                                                             std::size_t last) const {
    constexpr std::size_t nowhere = std::string_view::npos;
    if (from > last) return nowhere;
    if (anchor == Anchor::line && from > 0) return std::min(text.find('\n', from - 1), text.size()) + 1;
    if (from == last || anchor == Anchor::first_only) return is_hopeless(text, from) ? nowhere : from;
    if (anchor == Anchor::line) return from;
    if (starts_with_literal && literals.front().size() > 1)
      return scan_for<Simd>(text, literals.front(), from);
    if (!is_hopeless(text, from)) return from;
    const std::size_t start = skip<Simd>(*hopeless, text, from, last);
    return is_hopeless(text, start) ? nowhere : start;
  }

  template <class Simd>
  [[nodiscard]] bool finds_literals(std::string_view text, std::size_t from) const {
    for (const std::string& literal : literals) {
      from = scan_for<Simd>(text, literal, from);
      if (from == std::string_view::npos) return false;
      from += literal.size();
    }
    return true;
  }
};

}  // namespace sluice::regex
