#include <array>
#include <chrono>
#include <format>

#include "cef/message.hpp"
#include "cef/values.hpp"
#include "processors/built_in.hpp"
#include "processors/text/text_parser.hpp"

namespace sluice {
namespace {

/// Where a field of the header goes: under the target, and for some at the top too.
struct HeaderNames {
  std::string_view own;
  std::string_view ecs{};
};

constexpr std::array<HeaderNames, 7> header_names{{
    {"version"},
    {"device.vendor", "observer.vendor"},
    {"device.product", "observer.product"},
    {"device.version", "observer.version"},
    {"device.event_class_id", "event.code"},
    {"name"},
    {"severity"},
}};

class Cef final : public TextParser {
 public:
  explicit Cef(Options& options)
      : TextParser(options),
        timezone_(options.optional<mustache::Template>("timezone")),
        ignore_empty_(options.get_or("ignore_empty_values", true)),
        rule_by_key_(Map::make(options.arena())) {
    const std::string_view target = options.get_or("target_field", "cef");
    extension_prefix_ = std::format("{}.extensions.", target);
    for (std::size_t index = 0; index < header_names.size(); ++index) {
      const HeaderNames& names = header_names[index];
      if (!names.ecs.empty()) header_.push_back({options.path(names.ecs), index});
      header_.push_back({options.path(std::format("{}.{}", target, names.own)), index});
    }
    for (const cef::Extension& extension : cef::ecs_extensions()) add_rule(options, "", extension);
    for (const cef::Extension& extension : cef::other_extensions())
      add_rule(options, extension_prefix_, extension);
  }

 private:
  struct HeaderField {
    Path path;
    std::size_t index;
  };
  struct Rule {
    Path path;
    cef::Type type;
  };

  void add_rule(const Options& options, std::string_view prefix, const cef::Extension& extension) {
    rule_by_key_->add(extension.key, static_cast<std::int64_t>(rules_.size()));
    const std::string_view name = extension.name.empty() ? extension.key : extension.name;
    rules_.push_back({options.path(std::format("{}{}", prefix, name)), extension.type});
  }

  [[nodiscard]] const Rule* rule_for(const Key& key) const {
    const Value* index = rule_by_key_->find(key);
    return index != nullptr ? &rules_[static_cast<std::size_t>(index->as_integer())] : nullptr;
  }

  Status parse(IngestDocument& doc, std::string_view line) const override {
    const Result<datetime::Zone> zone = find_zone(doc);
    if (!zone) return zone.error();
    const Result<cef::Message> message = cef::parse(doc.arena(), line);
    if (!message) return message.error();
    // All is converted before anything is written, so that a bad value leaves the document as it was.
    if (const Status converted = convert(doc, *message->extensions, *zone); !converted) return converted;

    for (const HeaderField& field : header_) {
      if (const Status written = doc.set(field.path, message->header[field.index]); !written) return written;
    }
    // Java's order decides between two keys of one ECS field.
    for (const Map::Entry* entry : message->extensions->in_java_order(doc.arena())) {
      if (const Status written = write(doc, *entry); !written) return written;
    }
    return {};
  }

  Result<datetime::Zone> find_zone(IngestDocument& doc) const {
    if (!timezone_) return datetime::Zone();
    const Result<std::string_view> id = doc.render(*timezone_);
    if (!id) return id.error();
    datetime::Checks checks(doc.arena());
    const datetime::Zone zone = datetime::Zone::of(checks, *id);
    return checks.result(zone);
  }

  Status convert(IngestDocument& doc, Map& extensions, datetime::Zone zone) const {
    datetime::ReadContext context{.arena = doc.arena(), .zone = zone};
    for (Map::Entry& entry : extensions) {
      if (ignore_empty_ && entry.value.as_string().empty()) {
        extensions.erase(entry);
      } else if (const Rule* rule = rule_for(entry.key)) {
        if (rule->type == cef::Type::time)
          context.current_year =
              int{std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(doc.now())).year()};
        const Result<Value> value = cef::convert(entry.value.as_string(), rule->type, context);
        if (!value) return value.error();
        entry.value = *value;
      }
    }
    return {};
  }

  Status write(IngestDocument& doc, const Map::Entry& extension) const {
    if (const Rule* rule = rule_for(extension.key)) return doc.set(rule->path, extension.value);
    Text name(doc.arena());
    name.append(extension_prefix_);
    name.append(extension.key.text());
    return set_by_name(doc, name.finish(), extension.value);
  }

  std::optional<mustache::Template> timezone_;
  bool ignore_empty_;
  Map* rule_by_key_;
  std::vector<Rule> rules_;
  std::vector<HeaderField> header_;
  std::string extension_prefix_;
};

}  // namespace

ProcessorPtr make_cef(Options& options) { return std::make_unique<Cef>(options); }

}  // namespace sluice
