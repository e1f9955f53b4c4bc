#pragma once

#include <cstddef>
#include <string_view>

#include "document/ascii.hpp"
#include "document/status.hpp"

namespace sluice::csv {

/// How a line is written. Immutable.
struct Dialect {
  /// The separator and the quote are one character each, and must outlive the dialect.
  Dialect(std::string_view separator, std::string_view quote, bool trim);

  std::string_view separator;
  std::string_view quote;
  bool trim;
  ascii::Set stops;  ///< the bytes at which an unquoted cell may end or be at fault
};

/// Reads one line cell by cell, as Elasticsearch does: RFC 4180, with blanks allowed around a quoted cell.
class Reader {
 public:
  Reader(Arena& arena, const Dialect& dialect, std::string_view line)
      : arena_(arena), dialect_(dialect), line_(line) {}

  /// A string, or null at the end. Blanks alone after the last separator are no cell.
  Result<Value> next();

 private:
  Result<Value> unquoted(std::size_t start);
  Result<Value> quoted();
  Status pass_separator_after_quote();
  [[nodiscard]] bool sees(std::string_view mark) const;
  bool take(std::string_view mark);
  [[nodiscard]] std::size_t column() const;

  Arena& arena_;
  const Dialect& dialect_;
  std::string_view line_;
  std::size_t at_ = 0;
  /// How far back the next unquoted cell begins. As in Elasticsearch, a cell of blanks is empty but leaves
  /// them counted.
  std::size_t blanks_ = 0;
  bool after_quote_ = false;
};

}  // namespace sluice::csv
