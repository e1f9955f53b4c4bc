#include "processors/built_in.hpp"
#include "processors/time/date_formats.hpp"

namespace sluice {
namespace {

using datetime::Checks;

/// A `timezone` or `locale`: settled at load unless it is a template. As in Elasticsearch, one that is
/// not valid fails documents, not the load.
template <class T, T (*parse)(Checks&, std::string_view)>
class Setting {
 public:
  Setting(Options& options, std::string_view key, T fallback) : fixed_(fallback) {
    const std::optional<Option> option = options.find(key);
    if (!option) return;
    template_ = option->as<mustache::Template>();
    if (!template_->is_literal()) return;
    Checks checks(options.arena());
    fixed_ = parse(checks, template_->text());
    if (checks) {
      template_.reset();
    } else if (checks.status().get()->type == &errors::unsupported_operation) {
      options.refuse_unbuilt("locale [" + std::string(template_->text()) + "]", "SLUICE_WITH_ICU");
    } else {
      option->warn("unknown-" + std::string(key),
                   std::string(checks.status().get()->message(options.arena()).as_string()) +
                       "; every date will fail");
    }
  }

  T resolve(Checks& checks, IngestDocument& doc) const {
    if (!template_ || !checks) return fixed_;
    const Result<std::string_view> text = doc.render(*template_);
    checks.note(text.error());
    return text ? parse(checks, *text) : fixed_;
  }

 private:
  T fixed_;
  std::optional<mustache::Template> template_;
};

/// Reads a date in the first of several formats that fits, and writes it in one.
class DateProcessor final : public Processor {
 public:
  explicit DateProcessor(Options& options)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or<Path>("target_field", "@timestamp")),
        zone_(options, "timezone", {}),
        locale_(options, "locale", datetime::Locale::english()),
        formats_(options.required("formats").items()),
        writer_(
            compile_output_format(options.get_or<Option>("output_format", datetime::default_output_format))) {
  }

  Status apply(IngestDocument& doc) const override {
    const Value* value = doc.find(field_);
    if (value == nullptr) return doc.missing(field_);
    const std::string_view text = date_text(doc.arena(), *value);

    Checks checks(doc.arena());
    const datetime::Zone zone = zone_.resolve(checks, doc);
    const datetime::ReadContext context = formats_.context_for(doc, zone, locale_.resolve(checks, doc));
    datetime::Temporal date;
    const std::optional<std::size_t> format = checks ? formats_.read(text, context, date) : std::nullopt;
    if (!format) return formats_.failure(text, context, checks.status());
    doc.report_alternative(*format);

    const std::string_view written = writer_.write(checks, date);
    return checks ? doc.set(target_field_, written) : checks.status();
  }

  [[nodiscard]] std::vector<std::string_view> alternatives() const override { return formats_.texts(); }

 private:
  Path field_;
  Path target_field_;
  Setting<datetime::Zone, datetime::Zone::of> zone_;
  Setting<datetime::Locale, parse_locale> locale_;
  DateFormats formats_;
  datetime::DateWriter writer_;
};

}  // namespace

ProcessorPtr make_date(Options& options) { return std::make_unique<DateProcessor>(options); }

}  // namespace sluice
