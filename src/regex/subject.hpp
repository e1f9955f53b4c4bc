#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "regex/characters.hpp"
#include "regex/program.hpp"

namespace sluice::regex {

/// The text of a search, and the questions that instructions ask of it.
struct Subject {
  std::string_view text;

  /// The byte at `at`, or end_of_text.
  [[nodiscard]] unsigned char peek(std::size_t at) const { return at < text.size() ? text[at] : end_of_text; }

  [[nodiscard]] bool has_literal(const Instruction& literal, std::size_t at) const {
    if (at + sizeof literal.bytes > text.size()) [[unlikely]] {
      return ends_with_literal(text.data() + at, text.size() - at, literal);
    }
    return (bytes::load<std::uint64_t>(text.data() + at) & literal.mask) == literal.bytes;
  }

  /// The length of the character at `at` if it is a member; otherwise zero.
  [[nodiscard]] std::size_t member_at(const Characters& set, std::size_t at) const {
    if (at >= text.size()) return 0;
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte < 0x80) [[likely]] {
      return set.bytes->contains(byte) ? 1 : 0;
    }
    return wide_member_at(text, set, at);
  }

  [[nodiscard]] bool member_before(const Characters& set, std::size_t at) const {
    if (at == 0) return false;
    const auto byte = static_cast<unsigned char>(text[at - 1]);
    return byte < 0x80 ? set.bytes->contains(byte)
                       : wide_member_at(text, set, previous_character(text, at)) != 0;
  }

  /// The end of the run of members from `at`, or `end`.
  template <class Simd>
  [[nodiscard, gnu::always_inline]] std::size_t run_end(const Characters& set, std::size_t at,
                                                        std::size_t end) const {
    at = skip<Simd>(*set.bytes, text, at, end);
    return set.wide != nullptr && at < end && peek(at) >= 0x80 ? wide_run_end(text, set, at, end) : at;
  }

  /// The first place from `at` at which a lazy loop may have to stop, or `end`. Where what follows is a
  /// literal, its first byte is passed over unless its last one is in place too.
  template <class Simd>
  [[nodiscard, gnu::always_inline]] std::size_t first_stop(const Instruction& loop, std::size_t at,
                                                           std::size_t end) const {
    const std::string_view lead = loop.literal();
    const bool has_decoys = lead.size() > 1 && loop.set.bytes->contains(lead.front());
    for (; at < end; at += Simd::width) {
      simd::Mask stops = Blocks<Simd>::strangers(*loop.second, text, at);
      if (has_decoys) {
        stops &= Blocks<Simd>::places_of(lead.back(), text, std::min(at + lead.size() - 1, text.size())) |
                 ~Blocks<Simd>::places_of(lead.front(), text, at);
      }
      if (stops != 0) return std::min(at + std::countr_zero(stops), end);
    }
    return end;
  }

  /// The end of a run of at most `most` members.
  template <class Simd>
  [[nodiscard, gnu::always_inline]] std::size_t counted_run_end(const Characters& set, std::size_t at,
                                                                std::size_t most) const {
    if (set.wide == nullptr && !set.bytes->contains(0x80)) {
      return skip<Simd>(*set.bytes, text, at, std::min(text.size(), at + most));
    }
    for (std::size_t length = 0; most > 0 && (length = member_at(set, at)) != 0; --most) at += length;
    return at;
  }

  [[nodiscard]] bool holds_characters(std::size_t begin, std::size_t end, std::size_t wanted) const {
    if (wanted <= 1) return end - begin >= wanted;
    for (; wanted > 0 && begin < end; --wanted) begin = next_character(text, begin);
    return wanted == 0;
  }

 private:
  [[gnu::noinline]] static bool ends_with_literal(const char* rest, std::size_t size,
                                                  const Instruction& literal) {
    return size >= literal.length && (bytes::load_short(rest, size) & literal.mask) == literal.bytes;
  }

  [[gnu::noinline]] static std::size_t wide_member_at(std::string_view text, Characters set, std::size_t at) {
    const std::string_view character = text.substr(at, next_character(text, at) - at);
    const bool is_member = set.wide != nullptr ? set.wide->matches(character) : set.bytes->contains(0x80);
    return is_member ? character.size() : 0;
  }

  [[gnu::noinline]] static std::size_t wide_run_end(std::string_view text, Characters set, std::size_t at,
                                                    std::size_t end) {
    for (std::size_t length = 0; at < end && (length = Subject{text}.member_at(set, at)) != 0;) at += length;
    return std::min(at, end);
  }
};

}  // namespace sluice::regex
