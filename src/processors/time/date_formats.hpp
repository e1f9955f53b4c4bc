#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "datetime/date_reader.hpp"
#include "datetime/date_writer.hpp"
#include "document/java.hpp"
#include "processors/support/processor.hpp"

namespace sluice {

/// A field's value as the date processors read it: its text, or for null a view without data.
inline std::string_view date_text(Arena& arena, Value value) {
  if (value.is_string()) return value.as_string().empty() ? "" : value.as_string();
  return value.is_null() ? std::string_view{} : java::to_string(arena, value);
}

/// A processor's list of formats.
class DateFormats {
 public:
  /// Compiles each, and warns of its traps.
  explicit DateFormats(const std::vector<Option>& formats);

  /// The index of the first format that reads the text.
  std::optional<std::size_t> read(std::string_view text, const datetime::ReadContext& context,
                                  datetime::Temporal& out) const {
    for (std::size_t index = 0; index < readers_.size(); ++index) {
      if (readers_[index].read(text, context, out)) return index;
    }
    return std::nullopt;
  }

  /// The failure for a text that none reads. Its cause is `cause` if that is a failure, or else the first
  /// format's.
  Status failure(std::string_view text, const datetime::ReadContext& context, Status cause = {}) const;

  /// Why the last format does not read the text.
  Status explain_last(std::string_view text, const datetime::ReadContext& context) const {
    return readers_.empty() ? Status{} : readers_.back().explain(text, context);
  }

  /// It asks the clock only if some format may need the year.
  [[nodiscard]] datetime::ReadContext context_for(IngestDocument& doc, datetime::Zone zone,
                                                  datetime::Locale locale) const {
    return {doc.arena(), zone, locale, may_lack_year_ ? current_year(doc) : 0};
  }

  [[nodiscard]] const std::vector<std::string_view>& texts() const { return texts_; }

 private:
  static std::int32_t current_year(IngestDocument& doc);

  std::vector<std::string_view> texts_;
  std::vector<datetime::DateReader> readers_;
  bool may_lack_year_ = false;
};

/// Compiles a format for printing, and warns of its traps.
datetime::DateWriter compile_output_format(const Option& format);

/// A `locale` option's value, as Elasticsearch reads it.
datetime::Locale parse_locale(datetime::Checks& checks, std::string_view name);

}  // namespace sluice
