#include <algorithm>

#include "painless/binding/errors.hpp"
#include "painless/library/numbers/decimal_format.hpp"

namespace sluice::painless {
namespace {

constexpr std::string_view number_letters = "#0,.";

/// One side of a pattern's semicolon.
struct Subpattern {
  std::string_view prefix;
  std::string_view number;
  std::string_view suffix;
  std::int32_t exponent_digits = 0;
  std::int32_t multiplier = 1;
};

class PatternReader {
 public:
  PatternReader(Arena& arena, std::string_view pattern, std::string_view minus)
      : arena_(arena), rest_(pattern), minus_(minus) {}

  Subpattern read() {
    Subpattern part;
    part.prefix = read_affix(part, true);
    part.number = take_while(number_letters);
    if (!part.number.empty() && take("E")) {
      part.exponent_digits = static_cast<std::int32_t>(take_while("0").size());
      is_malformed = is_malformed || part.exponent_digits == 0;
    }
    part.suffix = read_affix(part, false);
    take(";");
    return part;
  }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  bool is_malformed = false;

 private:
  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  std::string_view take_byte() { return std::exchange(rest_, rest_.substr(1)).substr(0, 1); }

  std::string_view take_while(std::string_view letters) {
    const std::size_t size = std::min(rest_.find_first_not_of(letters), rest_.size());
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  std::string_view read_affix(Subpattern& part, bool is_prefix) {
    Text affix(arena_);
    bool is_quoted = false;
    while (!rest_.empty()) {
      if (take("''")) {
        affix.append('\'');
      } else if (take("'")) {
        is_quoted = !is_quoted;
      } else if (is_quoted) {
        affix.append(take_byte());
      } else if (rest_.starts_with(';') || number_letters.contains(rest_[0])) {
        if (is_prefix || rest_.starts_with(';')) break;
        throw Aborted{&errors::unsupported_operation,
                      "DecimalFormat needs quotes around # 0 , and . in a suffix"};
      } else {
        if (rest_.starts_with("¤"))
          throw Aborted{&errors::unsupported_operation, "DecimalFormat does not support currencies"};
        if (rest_.starts_with('%')) part.multiplier = 100;
        if (rest_.starts_with("‰")) part.multiplier = 1000;
        affix.append(take("-") ? minus_ : take_byte());
      }
    }
    is_malformed = is_malformed || is_quoted;
    return affix.finish();
  }

  Arena& arena_;
  std::string_view rest_;
  std::string_view minus_;
};

std::int32_t count(std::string_view letters, char letter) {
  return static_cast<std::int32_t>(std::ranges::count(letters, letter));
}

/// Whether the digits are some #, some 0, then some #, with the point among or beside the zeros.
bool is_well_ordered(std::string_view whole, std::string_view fraction) {
  return whole.find('#', whole.find('0')) == std::string_view::npos &&
         fraction.find('0', fraction.find('#')) == std::string_view::npos &&
         fraction.find_first_of(".,") == std::string_view::npos && !whole.ends_with(',');
}

}  // namespace

Status DecimalFormat::apply_pattern(Context& context, std::string_view pattern) {
  PatternReader reader(context.arena(), pattern, symbols.minus);
  const Subpattern positive = reader.read();
  const bool has_negative = !reader.at_end();
  const Subpattern negative = has_negative ? reader.read() : positive;
  const std::size_t point = std::min(positive.number.find('.'), positive.number.size());
  const bool has_point = point < positive.number.size();
  const std::string_view whole = positive.number.substr(0, point);
  const std::string_view fraction = positive.number.substr(has_point ? point + 1 : point);
  if (positive.number.empty() && has_negative)
    return context.fail(errors::illegal_argument, R"(Unquoted special character ';' in pattern "{}")",
                        pattern);
  if (reader.is_malformed || !reader.at_end() || !is_well_ordered(whole, fraction))
    return context.fail(errors::illegal_argument, R"(Malformed pattern "{}")", pattern);

  if (positive.exponent_digits > 0 && positive.number == ".")
    return context.fail(errors::illegal_argument, R"(Malformed exponential pattern "{}")", pattern);

  positive_prefix = positive.prefix;
  positive_suffix = positive.suffix;
  const bool is_distinct = negative.prefix != positive.prefix || negative.suffix != positive.suffix;
  negative_prefix = is_distinct ? negative.prefix
                                : context.arena().copy(std::string(symbols.minus).append(positive.prefix));
  negative_suffix = negative.suffix;
  multiplier = positive.multiplier;
  exponent_digits = positive.exponent_digits;

  fewest_integer_digits = count(whole, '0');
  fewest_fraction_digits = count(fraction, '0');
  if (has_point && count(positive.number, '0') == 0 && count(positive.number, '#') > 0)
    (whole.empty() ? fewest_fraction_digits : fewest_integer_digits) = 1;
  most_integer_digits = exponent_digits > 0 ? count(whole, '#') + count(whole, '0') : INT32_MAX;
  most_fraction_digits = pattern.empty() ? INT32_MAX : static_cast<std::int32_t>(fraction.size());
  uses_groups = count(whole, ',') > 0 || pattern.empty();
  if (!pattern.empty())
    group_size = uses_groups ? static_cast<std::int32_t>(whole.size() - whole.rfind(',') - 1) : 0;
  always_shows_point = has_point && (whole.empty() || fraction.empty());
  return {};
}

}  // namespace sluice::painless
