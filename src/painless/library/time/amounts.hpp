#pragma once

#include "painless/library/time/bindings.hpp"

// java.time's two TemporalAmounts.
namespace sluice::painless::java_time {

struct Duration {
  std::int64_t seconds = 0;
  /// Never negative.
  std::int32_t nanos = 0;

  static Duration of_nanos(Checks& checks, Wide total);
  [[nodiscard]] Wide total_nanos() const { return Wide{seconds} * datetime::nanos_per_second + nanos; }
  friend bool operator==(Duration, Duration) = default;
};

struct Period {
  std::int32_t years = 0;
  std::int32_t months = 0;
  std::int32_t days = 0;

  [[nodiscard]] std::int64_t total_months() const { return std::int64_t{years} * 12 + months; }
  friend bool operator==(Period, Period) = default;
};

template <>
struct Java<Duration> {
  static constexpr ObjectType type{"java.time.Duration"};
  static constexpr bool stored_as_text = true;
  static void append(Text& text, Duration duration);
  static std::uint32_t hash(Duration duration);
};

template <>
struct Java<Period> {
  static constexpr ObjectType type{"java.time.Period"};
  static constexpr bool stored_as_text = true;
  static void append(Text& text, Period period);
  static std::uint32_t hash(Period period);
};

/// Either of them, as a parameter. One of the two is null.
struct Amount {
  const Duration* duration;
  const Period* period;
};

/// Adds the amount `sign` times, which is 1 or -1.
Temporal add_amount(Checks& checks, const Temporal& to, Amount amount, int sign);

Period period_between(const LocalDate& from, const LocalDate& to);

/// Reads ISO 8601's amounts, such as `-P1DT2.5S`.
class AmountReader {
 public:
  explicit AmountReader(std::string_view text);

  /// The signed number before the letter `unit`, if that comes next; otherwise 0. With `fraction`, in
  /// billionths.
  Wide part(char unit, bool fraction = false);
  bool skip(char letter);
  /// Whether all was read, and there was a part after the last letter skipped.
  [[nodiscard]] bool finished() const { return started_ && has_part_ && rest_.empty(); }

 private:
  int read_sign();

  std::string_view rest_;
  int sign_;
  bool has_part_ = false;
  bool started_;
};

}  // namespace sluice::painless::java_time

namespace sluice::painless {

template <>
struct Binding<java_time::Amount> {
  static java_time::Amount from(Value value) {
    return {java_time::Boxed<java_time::Duration>::in(value), java_time::Boxed<java_time::Period>::in(value)};
  }
  static bool accepts(Value value) {
    return from(value).duration != nullptr || from(value).period != nullptr;
  }
  static constexpr JavaType type{"java.time.temporal.TemporalAmount", 0, accepts};
};

}  // namespace sluice::painless
