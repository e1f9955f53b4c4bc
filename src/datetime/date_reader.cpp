#include "datetime/date_reader.hpp"

#include <algorithm>

#include "datetime/common_iso.hpp"
#include "datetime/completion.hpp"
#include "datetime/epoch.hpp"
#include "datetime/formatter.hpp"

#include "document/syntax_error.hpp"

namespace sluice::datetime {
namespace {

bool always_has_year(const Elements& elements) {
  for (std::size_t i = 0; i < elements.size(); i += 1 + elements[i].span) {
    const bool is_number =
        elements[i].kind == Element::Kind::number || elements[i].kind == Element::Kind::reduced;
    if (is_number && (elements[i].field == Field::year || elements[i].field == Field::year_of_era))
      return true;
  }
  return false;
}

}  // namespace

DateReader::DateReader(std::string_view format) : format_(format.substr(format.starts_with('8') ? 1 : 0)) {
  if (format == "UNIX") kind_ = Kind::unix_seconds;
  if (format == "UNIX_MS") kind_ = Kind::unix_millis;
  if (format == "TAI64N") kind_ = Kind::tai64n;
  if (kind_ != Kind::layouts) return;
  if (format == "ISO8601") format_ = "iso8601";
  if (format_ == "iso8601" || format_.starts_with("strict_date_optional_time")) kind_ = Kind::iso8601;
  try {
    alternatives_ = compile_format(format_);
  } catch (const SyntaxError& error) {
    kind_ = Kind::faulty;
    fault_ = error.what();
  }
  may_lack_year_ = !std::ranges::all_of(
      alternatives_, [](const Layouts& one) { return std::ranges::all_of(one.parsers, always_has_year); });
}

void DateReader::check(std::string_view format) {
  if (DateReader(format).kind_ == Kind::faulty) compile_format(format);
}

Status invalid_format(Arena& arena, std::string_view message) {
  const std::size_t cut = message.find("]: ");
  const Status cause = cut == std::string_view::npos
                           ? Status{}
                           : fail(arena, errors::illegal_argument, "{}", message.substr(cut + 3));
  return fail_because(cause, arena, errors::illegal_argument, "{}", message);
}

bool DateReader::read(std::string_view text, const ReadContext& context, Temporal& out) const {
  Checks checks(context.arena);
  if (kind_ == Kind::iso8601) {
    if (IsoFields iso; read_common_iso(text, iso)) {
      out =
          Temporal::in_zone(iso.date, iso.nano_of_day, iso.offset ? Zone::fixed(*iso.offset) : context.zone);
      if (iso.offset) out = out.seen_in(checks, context.zone);
      return true;
    }
  } else if (kind_ != Kind::layouts) {
    return read_number(text, context, out);
  }
  return !text.empty() && read_layouts(text, context, out, checks) && checks;
}

/// Whether some layout took the text, in which case a failure to complete it is left in `checks`.
bool DateReader::read_layouts(std::string_view text, const ReadContext& context, Temporal& out,
                              Checks& checks) const {
  for (const Layouts& layouts : alternatives_) {
    if (const std::optional<Wide> nanos =
            layouts.epoch_decimals > 0 ? read_epoch(text, layouts.epoch_decimals) : std::nullopt) {
      out = Temporal::instant(checks, 0, *nanos).seen_in(checks, context.zone);
      return true;
    }
    for (const Elements& elements : layouts.parsers) {
      Parsed parsed;
      const Stop stop = read_fields(elements, *context.locale.names, text, parsed);
      if (!stop || stop.position != text.size()) continue;
      if (complete_plain(parsed, context, out)) return true;
      Checks resolving(context.arena);
      parsed.weeks = context.locale.weeks;
      if (layouts.zone) parsed.zone = layouts.zone;
      parsed.resolve(resolving, layouts.style);
      if (!resolving) continue;
      out = complete(checks, parsed, context);
      return true;
    }
  }
  return false;
}

bool DateReader::read_number(std::string_view text, const ReadContext& context, Temporal& out) const {
  std::optional<std::int64_t> millis;
  if (kind_ == Kind::unix_seconds) millis = read_unix_seconds(text);
  if (kind_ == Kind::unix_millis) millis = read_long(text);
  if (kind_ == Kind::tai64n) {
    if (const Result<std::int64_t> label = read_tai64n(context.arena, text)) millis = *label;
  }
  if (!millis) return false;
  Checks unfailing(context.arena);
  out = Temporal::at(unfailing, floor_div(*millis, 1000), floor_mod(*millis, 1000) * nanos_per_milli,
                     context.zone);
  return true;
}

Status DateReader::explain(std::string_view text, const ReadContext& context) const {
  Arena& arena = context.arena;
  if (kind_ == Kind::faulty) return invalid_format(arena, fault_);
  if (text.data() == nullptr && alternatives_.empty()) {
    return kind_ == Kind::unix_millis ? fail(arena, errors::number_format, "Cannot parse null string")
                                      : fail(arena, errors::null_pointer, {});
  }
  if (kind_ == Kind::unix_seconds) return parse_double(arena, text).error();
  if (kind_ == Kind::unix_millis) return parse_long(arena, text).error();
  if (kind_ == Kind::tai64n) return read_tai64n(arena, text).error();
  if (text.empty()) return fail(arena, errors::illegal_argument, "cannot parse empty datetime");

  Checks checks(arena);
  if (Temporal unused; read_layouts(text, context, unused, checks)) return checks.status();
  const Layouts& first = alternatives_.front();
  if (alternatives_.size() == 1 && first.parsers.size() == 1 && first.reports_position) {
    Parsed parsed;
    Formatter{first.parsers.front(), context.locale, first.style}.parse(checks, text, parsed);
  } else {
    checks.fail(errors::date_time_parse, "Failed to parse with all enclosed parsers");
  }
  checks.wrap(errors::illegal_argument, "failed to parse date field [{}] with format [{}]", text,
              std::string_view(format_));
  return checks.status();
}

std::vector<Trap> DateReader::traps() const {
  if (kind_ == Kind::faulty) return {{"invalid-date-format", fault_ + "; no date can match it"}};
  return find_traps(format_, alternatives_, Use::parsing);
}

}  // namespace sluice::datetime
