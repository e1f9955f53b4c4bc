#pragma once

#include "datetime/parsed.hpp"

namespace sluice::datetime {

/// Combines parsed fields by java.time's rules, in the order in which it finds faults.
class Resolver {
 public:
  Resolver(Checks& checks, Parsed& parsed, ResolverStyle style)
      : checks_(checks), parsed_(parsed), fields_(parsed.fields), style_(style) {}

  void run();

 private:
  [[nodiscard]] bool strict() const { return style_ == ResolverStyle::strict; }
  [[nodiscard]] bool lenient() const { return style_ == ResolverStyle::lenient; }
  /// Removes a field, and checks its range unless lenient.
  std::int64_t take(Field field) { return lenient() ? fields_.take(field) : take_valid(field); }
  std::int64_t take_valid(Field field) { return checks_.valid({field, parsed_.weeks}, fields_.take(field)); }
  /// Sets a field that another implies, failing if it was parsed with a different value.
  void derive(Field field, std::int64_t value, std::optional<Field> source = {});

  void split_instant();
  void cross_check();
  void join_instant();

  void set_date(Date date);
  void resolve_year();
  void resolve_date();
  void resolve_aligned_week(Field week, Field aligned_day, bool in_month);
  void resolve_other_dates();
  void resolve_week(Field week, Field year);
  void check_period(Date date, std::int64_t year, std::int64_t month);

  void resolve_hour();
  void split_time_of_day();
  void resolve_time();
  void complete_time();
  void set_time();

  Checks& checks_;
  Parsed& parsed_;
  Fields& fields_;
  ResolverStyle style_;
};

}  // namespace sluice::datetime
