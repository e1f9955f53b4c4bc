#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "datetime/parsed.hpp"
#include "datetime/traps.hpp"

namespace sluice::datetime {

/// What fills in for the parts that a text lacks.
struct ReadContext {
  Arena& arena;
  /// The zone of a text without one, and of every result.
  Zone zone{};
  Locale locale = Locale::english();
  /// Needed only if the reader's `may_lack_year`.
  std::int32_t current_year = 1970;
};

/// Reads dates in one of the date processor's formats: ISO8601, UNIX, UNIX_MS, TAI64N, or any of
/// Elasticsearch's. Immutable. As in Elasticsearch, a faulty format is one that fails on every text.
class DateReader {
 public:
  explicit DateReader(std::string_view format);

  /// Throws SyntaxError for a faulty format.
  static void check(std::string_view format);

  /// Whether the text is a date. A miss is quick, since it does not work out why.
  bool read(std::string_view text, const ReadContext& context, Temporal& out) const;
  /// Why `read` missed. A text without data is Java's null.
  Status explain(std::string_view text, const ReadContext& context) const;

  [[nodiscard]] bool may_lack_year() const { return may_lack_year_; }
  /// What is wrong with the format, or likely to be a mistake.
  [[nodiscard]] std::vector<Trap> traps() const;

 private:
  enum class Kind : std::uint8_t { layouts, iso8601, unix_seconds, unix_millis, tai64n, faulty };

  bool read_layouts(std::string_view text, const ReadContext& context, Temporal& out, Checks& checks) const;
  bool read_number(std::string_view text, const ReadContext& context, Temporal& out) const;

  Kind kind_ = Kind::layouts;
  bool may_lack_year_ = false;
  std::string format_;
  std::string fault_;
  std::vector<Layouts> alternatives_;
};

/// The message of compile_format's SyntaxError as a document's failure, whose cause is the pattern's own
/// fault.
Status invalid_format(Arena& arena, std::string_view message);

}  // namespace sluice::datetime
