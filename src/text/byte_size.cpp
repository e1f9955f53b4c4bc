#include "text/byte_size.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "document/ascii.hpp"
#include "document/numbers.hpp"

namespace sluice {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

/// `digits` times ten to the power of minus `scale`. Digits saturate far above any size.
struct Decimal {
  Wide digits = 0;
  std::int64_t scale = 0;
  bool negative = false;

  void shift_in(unsigned digit) { digits = std::min(digits * 10 + digit, Wide{1} << 72U); }
};

/// What BigDecimal reads.
std::optional<Decimal> read_decimal(std::string_view text) {
  Decimal decimal{.negative = text.starts_with('-')};
  if (decimal.negative || text.starts_with('+')) text.remove_prefix(1);
  if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    const std::optional<std::int64_t> exponent = read_long(text.substr(mark + 1));
    if (!exponent || !std::in_range<std::int32_t>(*exponent)) return std::nullopt;
    decimal.scale = -*exponent;
    text = text.substr(0, mark);
  }
  if (text.empty() || text == ".") return std::nullopt;
  for (bool in_fraction = false; const char byte : text) {
    if (byte == '.' && !std::exchange(in_fraction, true)) continue;
    if (!ascii::is_digit(byte)) return std::nullopt;
    decimal.shift_in(static_cast<unsigned>(byte - '0'));
    if (in_fraction) ++decimal.scale;
  }
  return decimal;
}

class SizeReader {
 public:
  SizeReader(Arena& arena, std::string_view text) : arena_(arena), text_(text) {}

  Result<std::int64_t> read() {
    if (text_ == "0" || text_ == "-1") return text_ == "0" ? 0 : -1;
    std::string_view number = java_trim(text_);
    const auto take_last = [&number](std::string_view letters) {
      const std::size_t found =
          number.empty() ? std::string_view::npos : letters.find(ascii::to_lower(number.back()));
      if (found != std::string_view::npos) number.remove_suffix(1);
      return found + 1;
    };
    const bool ends_in_b = take_last("b") != 0;
    power_ = take_last(prefixes);
    if (!ends_in_b && power_ == 0)
      return refuse({}, "with value [{}] as a size in bytes: unit is missing or unrecognized");

    number = java_trim(number);
    if (const std::optional<std::int64_t> whole = read_long(number)) return scale_whole(*whole);
    const std::optional<Decimal> decimal = power_ > 0 ? read_decimal(number) : std::nullopt;
    if (decimal) return scale_decimal(*decimal);
    char* lowered = arena_.allocate(number.size());
    std::ranges::transform(number, lowered, ascii::to_lower);
    return refuse(parse_long(arena_, {lowered, number.size()}).error(), "with value [{}]");
  }

 private:
  static constexpr std::string_view prefixes = "kmgtp";

  Result<std::int64_t> scale_whole(std::int64_t count) {
    const bool too_small = count < (power_ == 0 ? -1 : 0);
    if (!too_small && count <= largest >> shift()) return count * (std::int64_t{1} << shift());
    const Status cause =
        fail(arena_, errors::illegal_argument, "Values {} than {} bytes are not supported: {}{}b",
             too_small ? "less" : "greater", too_small ? std::int64_t{-1} : largest, count,
             power_ == 0 ? "" : prefixes.substr(power_ - 1, 1));
    return refuse(cause, "with value [{}] as a size in bytes");
  }

  /// Rounds up.
  Result<std::int64_t> scale_decimal(Decimal decimal) {
    if (decimal.negative && decimal.digits != 0) return refuse({}, "with value [{}]");
    if (decimal.scale > 2) return refuse({}, "with more than two decimals in value [{}]");
    for (std::int64_t scale = std::max<std::int64_t>(decimal.scale, -30); scale < 2; ++scale)
      decimal.shift_in(0);
    const Wide size = ((decimal.digits << shift()) + 99) / 100;
    if (size > Wide{largest}) return refuse({}, "with value beyond 9223372036854775807 in value [{}]");
    return static_cast<std::int64_t>(size);
  }

  [[nodiscard]] std::size_t shift() const { return 10 * power_; }

  Status refuse(Status cause, std::string_view format) {
    return fail_because(cause, arena_, errors::parse, "failed to parse setting [Ingest Field] {}",
                        fail(arena_, errors::parse, format, text_).get()->message(arena_));
  }

  Arena& arena_;
  std::string_view text_;
  std::size_t power_ = 0;  // of 1024
};

}  // namespace

Result<std::int64_t> parse_byte_size(Arena& arena, std::string_view text) {
  return SizeReader(arena, text).read();
}

}  // namespace sluice
