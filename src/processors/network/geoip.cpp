#include <algorithm>
#include <array>
#include <string>

#include "geoip/locator.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/appending.hpp"
#include "processors/network/host_files.hpp"
#include "processors/network/properties.hpp"
#include "sluice/settings.hpp"

namespace sluice {
namespace {

struct Fields {
  Path field;
  Path target_field;
  bool ignore_missing;
  bool first_only;
};

/// Looks up an address, or a list of them.
class GeoIp final : public Processor {
 public:
  GeoIp(const Fields& fields, std::shared_ptr<const geoip::Locator> locator)
      : fields_(fields), locator_(std::move(locator)) {}

  Status apply(IngestDocument& doc) const override {
    const Value* value = doc.find(fields_.field);
    if (value == nullptr) return fields_.ignore_missing ? Status{} : doc.missing(fields_.field);
    const Result<Value> found = locate(doc, *value);
    return found && !found->is_null() ? doc.set(fields_.target_field, *found) : found.error();
  }

  void expect(std::span<IngestDocument* const> documents) const override {
    std::array<std::string_view, geoip::Database::most_at_once> texts;
    std::size_t count = 0;
    for (const IngestDocument* doc : documents.first(std::min(documents.size(), texts.size()))) {
      const Value* value = fields_.field.find(doc->source());
      if (value != nullptr && value->is_string()) texts[count++] = value->as_string();
    }
    locator_->expect(std::span(texts).first(count));
  }

  [[nodiscard]] const Path* skipped_without() const override {
    return fields_.ignore_missing ? &fields_.field : nullptr;
  }

 private:
  Result<Value> locate(IngestDocument& doc, Value value) const {
    if (value.is_string()) return locator_->locate(doc.arena(), value.as_string());
    if (value.is_list()) return locate_each(doc, value.as_list());
    if (!value.is_null())
      return doc.fail("field [{}] should contain only string or array of strings", fields_.field.text());
    if (fields_.ignore_missing) return value;
    return doc.fail("field [{}] is null, cannot extract geoip information.", fields_.field.text());
  }

  Result<Value> locate_each(IngestDocument& doc, const List& addresses) const {
    List* const places = List::make(doc.arena());
    bool found_any = false;
    for (const Value address : addresses) {
      if (!address.is_string())
        return doc.fail("array in field [{}] should only contain strings", fields_.field.text());
      const Result<Value> place = locator_->locate(doc.arena(), address.as_string());
      if (!place || (fields_.first_only && !place->is_null())) return place;
      found_any = found_any || !place->is_null();
      places->push_back(*place);
    }
    return found_any ? Value(places) : Value();
  }

  Fields fields_;
  std::shared_ptr<const geoip::Locator> locator_;
};

/// What Elasticsearch runs in its place when the database is missing.
class TagUnavailable final : public Processor {
 public:
  TagUnavailable(Path tags, std::string_view tag) : tags_(tags), tag_(tag) {}

  Status apply(IngestDocument& doc) const override { return append_to_field(doc, tags_, tag_); }

 private:
  Path tags_;
  std::string_view tag_;
};

std::vector<geoip::Property> choose_properties(const geoip::Edition& edition,
                                               const std::optional<Option>& asked) {
  const std::vector<geoip::Property> offered = edition.properties();
  std::vector<std::string_view> names;
  names.reserve(offered.size());
  for (const geoip::Property& property : offered) names.push_back(property.name);
  const std::uint64_t listed = asked ? read_properties(*asked, names) : 0;

  std::vector<geoip::Property> chosen;
  for (std::size_t index = 0; index < offered.size(); ++index) {
    if ((asked ? listed >> index & 1U : offered[index].default_in & edition.bit) != 0)
      chosen.push_back(offered[index]);
  }
  return chosen;
}

std::shared_ptr<const geoip::Database> open_database(const Options& options,
                                                     const std::filesystem::path& file) try {
  if (SLUICE_WITH_MAXMINDDB == 0) options.refuse_unbuilt("reading a .mmdb file", "SLUICE_WITH_MAXMINDDB");
  return options.shared<geoip::Database>("geoip " + file.string(),
                                         [&] { return geoip::Database::open(file); });
} catch (const SyntaxError& error) {
  options.refuse("database_file", error.what());
}

ProcessorPtr make(Options& options, const char* type, bool reads_ipinfo) {
  const Fields fields{.field = options.required<Path>("field"),
                      .target_field = options.get_or<Path>("target_field", type),
                      .ignore_missing = options.get_or("ignore_missing", false),
                      .first_only = options.get_or("first_only", true)};
  const std::string name(options.get_or("database_file", "GeoLite2-City.mmdb"));
  const std::optional<Option> properties = options.find("properties");
  options.get_or("download_database_on_pipeline_creation", true);  // accepted; sluice downloads nothing

  const auto file = find_host_file(options.settings().geoip_directory, name);
  if (!file) {
    options.whole().warn("missing-database",
                         "there is no database [" + name + "], so documents will only be tagged");
    const std::string tag = std::string("_") + type + "_database_unavailable_" + name;
    return std::make_unique<TagUnavailable>(options.path("tags"), options.arena().copy(tag));
  }

  auto database = open_database(options, *file);
  const std::string_view declared = database->type();
  const bool is_ipinfo = geoip::is_ipinfo(declared);
  const auto edition = is_ipinfo ? geoip::ipinfo_edition(declared) : geoip::maxmind_edition(declared);
  if (!edition || (is_ipinfo && !reads_ipinfo)) {
    options.refuse("database_file",
                   "Unsupported database type [" + std::string(declared) + "] for file [" + name + "]");
  }

  // Processors that ask the same share one locator, and so the records that it has decoded.
  const std::vector<geoip::Property> chosen = choose_properties(*edition, properties);
  std::string question = "locator " + file->string();
  for (const geoip::Property& property : chosen) question.append(" ").append(property.name);
  return std::make_unique<GeoIp>(fields, options.shared<geoip::Locator>(question, [&] {
    return std::make_shared<geoip::Locator>(std::move(database), chosen);
  }));
}

}  // namespace

ProcessorPtr make_geoip(Options& options) { return make(options, "geoip", false); }
ProcessorPtr make_ip_location(Options& options) { return make(options, "ip_location", true); }

}  // namespace sluice
