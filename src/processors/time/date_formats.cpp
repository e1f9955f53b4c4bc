#include "processors/time/date_formats.hpp"

#include <algorithm>

#include "datetime/icu_names.hpp"
#include "datetime/recent.hpp"
#include "document/ascii.hpp"

namespace sluice {
namespace {

void warn_of(const Option& format, const std::vector<datetime::Trap>& traps) {
  for (const datetime::Trap& trap : traps) format.warn(trap.rule, trap.message);
}

struct LocaleName {
  std::string language;
  std::string country;
  bool language_known = true;
  bool country_known = true;
};

LocaleName split_locale(std::string_view name) {
  LocaleName parts;
  const std::size_t cut = std::min(name.find_first_of("_-"), name.size());
  const std::string_view rest = name.substr(std::min(cut + 1, name.size()));
  std::ranges::transform(name.substr(0, cut), std::back_inserter(parts.language), ascii::to_lower);
  std::ranges::transform(rest.substr(0, rest.find_first_of("_-")), std::back_inserter(parts.country),
                         ascii::to_upper);
  const std::size_t size = parts.language.size();
  parts.language_known = size == 0 || size == 3 || parts.language == "root" || parts.language == "en" ||
                         datetime::icu_names::is_language(parts.language);
  parts.country_known =
      parts.country.empty() || parts.country == "US" || datetime::icu_names::is_country(parts.country);
  return parts;
}

}  // namespace

DateFormats::DateFormats(const std::vector<Option>& formats) {
  for (const Option& format : formats) {
    const datetime::DateReader& reader =
        readers_.emplace_back(texts_.emplace_back(format.as<std::string_view>()));
    may_lack_year_ = may_lack_year_ || reader.may_lack_year();
    if (format.loading().wants_warnings) warn_of(format, reader.traps());
  }
}

Status DateFormats::failure(std::string_view text, const datetime::ReadContext& context, Status cause) const {
  if (cause && !readers_.empty()) cause = readers_.front().explain(text, context);
  return fail_because(cause, context.arena, errors::illegal_argument, "unable to parse date [{}]",
                      text.data() != nullptr ? text : "null");
}

std::int32_t DateFormats::current_year(IngestDocument& doc) {
  return datetime::Date::of_epoch_day(
             std::chrono::floor<std::chrono::days>(doc.now()).time_since_epoch().count())
      .year;
}

datetime::DateWriter compile_output_format(const Option& format) {
  datetime::DateWriter writer = format.compile([](std::string_view text) {
    try {
      return datetime::DateWriter(text);
    } catch (const SyntaxError& error) {
      throw SyntaxError("invalid output format [" + std::string(text) + "]: " + error.what(), error.offset());
    }
  });
  if (format.loading().wants_warnings) warn_of(format, writer.traps());
  return writer;
}

datetime::Locale parse_locale(datetime::Checks& checks, std::string_view name) {
  static constexpr ErrorType missing_resource{"java.util.MissingResourceException", &errors::runtime};
  thread_local datetime::Recent<LocaleName> recent;
  const LocaleName& parts = recent.get(name, [&] { return split_locale(name); });
  if (!parts.language_known || !parts.country_known) {
    const std::string_view part = parts.language_known ? "country" : "language";
    const std::string& code = parts.language_known ? parts.country : parts.language;
    checks.fail(missing_resource, "Couldn't find 3-letter {} code for {}", part, code);
    checks.wrap(errors::illegal_argument, "Unknown {}: {}", part, code);
    return datetime::Locale::english();
  }
  const datetime::Locale locale = datetime::Locale::of_tag(name);
  if (locale.names != nullptr) return locale;
  checks.needs_icu(name);
  return datetime::Locale::english();
}

}  // namespace sluice
