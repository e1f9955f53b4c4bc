#include <algorithm>

#include "datetime/recent.hpp"
#include "processors/built_in.hpp"
#include "processors/time/date_formats.hpp"

namespace sluice {
namespace {

using datetime::Checks;

/// Unlike the date processor, this one refuses a zone or locale that is not valid.
template <class T>
T settle(Options& options, std::string_view key, T fallback, T (*parse)(Checks&, std::string_view)) {
  const std::optional<Option> option = options.find(key);
  if (!option) return fallback;
  Checks checks(options.arena());
  const T value = parse(checks, option->as<std::string_view>());
  if (!checks) option->refuse(checks.status().get()->message(options.arena()).as_string());
  return value;
}

datetime::Locale locale_of_tag(Checks& checks, std::string_view tag) {
  const datetime::Locale locale = datetime::Locale::of_tag(tag);
  if (tag.find_first_of("_ ") != std::string_view::npos)
    checks.fail(errors::illegal_argument, "Invalid language tag specified: {}", tag);
  if (locale.names == nullptr) checks.needs_icu(tag);
  return locale;
}

/// Last first, since Elasticsearch tries all and keeps the last that fits.
std::vector<Option> formats_to_try(Options& options) {
  const std::optional<Option> given = options.find("date_formats");
  if (!given) return {options.get_or<Option>("date_formats", "yyyy-MM-dd'T'HH:mm:ss.SSSXX")};
  std::vector<Option> formats = given->items();
  for (const Option& format : formats) format.compile(datetime::DateReader::check);
  std::ranges::reverse(formats);
  return formats;
}

/// Sets `_index` to a date-math name such as `<logs-{2021-03-14||/M{yyyy-MM-dd|UTC}}>`, which the cluster
/// resolves.
class DateIndexName final : public Processor {
 public:
  explicit DateIndexName(Options& options)
      : locale_(settle(options, "locale", datetime::Locale::english(), locale_of_tag)),
        zone_(settle(options, "timezone", {}, datetime::Zone::of)),
        zone_id_(zone_ == datetime::Zone{} ? "UTC" : zone_.id(options.arena())),
        formats_(formats_to_try(options)),
        field_(options.required<Path>("field")),
        index_(options.path("_index")),
        prefix_(options.get_or<mustache::Template>("index_name_prefix", "")),
        rounding_(options.required<mustache::Template>("date_rounding")),
        name_format_(options.get_or<mustache::Template>("index_name_format", "yyyy-MM-dd")) {
    if (name_format_.is_literal())
      writer_ = compile_output_format(options.get_or<Option>("index_name_format", "yyyy-MM-dd"));
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> value = doc.get(field_);
    if (!value) return value.error();
    const std::string_view text = date_text(doc.arena(), *value);
    const datetime::ReadContext context = formats_.context_for(doc, zone_, locale_);
    datetime::Temporal date;
    if (!formats_.read(text, context, date))
      return formats_.failure(text, context, formats_.explain_last(text, context));

    Checks checks(doc.arena());
    const auto render = [&](const mustache::Template& part) {
      const Result<std::string_view> rendered = doc.render(part);
      checks.note(rendered.error());
      return *rendered;
    };
    const std::string_view prefix = render(prefix_);
    const std::string_view format = render(name_format_);
    const std::string_view rounding = render(rounding_);
    const std::string_view written = writer_ ? writer_->write(checks, date) : write_as(checks, format, date);
    if (!checks) return checks.status();

    Text name(doc.arena());
    for (const std::string_view part : std::initializer_list<std::string_view>{
             "<", prefix, "{", written, "||/", rounding, "{", format, "|", zone_id_, "}}>"}) {
      name.append(part);
    }
    return doc.set(index_, name.finish());
  }

 private:
  static std::string_view write_as(Checks& checks, std::string_view format, const datetime::Temporal& date) {
    thread_local datetime::Recent<datetime::DateWriter> recent;
    try {
      return recent.get(format, [&] { return datetime::DateWriter(format); }).write(checks, date);
    } catch (const SyntaxError& error) {
      checks.note(datetime::invalid_format(checks.arena(), checks.arena().copy(error.what())));
      return {};
    }
  }

  datetime::Locale locale_;
  datetime::Zone zone_;
  std::string_view zone_id_;
  DateFormats formats_;
  Path field_;
  Path index_;
  mustache::Template prefix_;
  mustache::Template rounding_;
  mustache::Template name_format_;
  std::optional<datetime::DateWriter> writer_;
};

}  // namespace

ProcessorPtr make_date_index_name(Options& options) { return std::make_unique<DateIndexName>(options); }

}  // namespace sluice
