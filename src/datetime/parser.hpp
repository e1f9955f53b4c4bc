#pragma once

#include <span>
#include <string_view>

#include "datetime/element.hpp"
#include "datetime/parsed.hpp"

namespace sluice::datetime {

/// Where parsing stopped, in bytes.
struct Stop {
  enum class Reason : std::uint8_t { matched, mismatch, offset_out_of_range, past_end };

  std::size_t position = 0;
  Reason reason = Reason::matched;

  explicit operator bool() const { return reason == Reason::matched; }
};

/// Reads fields from the start of `text` into `parsed`, without checking their values. Text may be left over.
Stop read_fields(std::span<const Element> elements, const Names& names, std::string_view text,
                 Parsed& parsed);

}  // namespace sluice::datetime
