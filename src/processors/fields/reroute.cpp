#include <algorithm>
#include <array>
#include <format>

#include "document/ascii.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"
#include "processors/built_in.hpp"
#include "text/letter_case.hpp"

namespace sluice {
namespace {

/// A field that a document may hold nested, or as one key with dots in it.
struct Field {
  explicit Field(const Path& path) : nested(path), flat(path.text()) {}

  [[nodiscard]] Value* find(IngestDocument& doc) const {
    Value* value = doc.find(nested);
    return value != nullptr && !value->is_null() ? value : doc.source().find(flat);
  }
  Status set(IngestDocument& doc, Value value) const {
    Value* dotted = doc.source().find(flat);
    if (dotted == nullptr) return doc.set(nested, value);
    *dotted = value;
    return {};
  }

  Path nested;
  Key flat;
};

/// The type, the dataset or the namespace of a data stream's name.
class NamePart {
 public:
  NamePart(Options& options, std::string_view key)
      : field_(options.path(std::format("data_stream.{}", key))), allows_dash_(key == "namespace") {
    if (const std::optional<Option> given = options.find(key)) {
      for (const Option& choice : given->one_or_more()) add_choice(options, choice);
    }
    is_given_ = literal_ || !references_.empty();
    if (!is_given_) references_.push_back(field_);
  }

  [[nodiscard]] bool is_given() const { return is_given_; }
  [[nodiscard]] const Field& field() const { return field_; }

  Result<std::string_view> resolve(IngestDocument& doc, std::string_view current) const {
    for (const Field& reference : references_) {
      const Value* value = reference.find(doc);
      if (value != nullptr && value->is_string()) return sanitize(doc.arena(), value->as_string());
    }
    return literal_.value_or(current);
  }

 private:
  void add_choice(const Options& options, const Option& choice) {
    const auto text = choice.as<std::string_view>();
    if (!text.contains("{{") && !text.contains("}}")) {
      const Result<std::string_view> clean = sanitize(options.arena(), text);
      if (!clean || *clean != text) choice.refuse(std::format("'{}' contains disallowed characters", text));
      if (!literal_) literal_ = text;
      return;
    }
    std::string_view name = text;
    while (text.size() - name.size() < 6 && name.starts_with('{') && name.ends_with('}'))
      name = name.substr(1, name.size() - 2);
    if (text.size() - name.size() < 4 || name.find_first_of("{}") != std::string_view::npos)
      choice.refuse(std::format("'{}' is not a valid field reference", text));
    if (!literal_) references_.emplace_back(options.path(name));
  }

  Result<std::string_view> sanitize(Arena& arena, std::string_view text) const {
    constexpr std::size_t most_units = 100;
    const Result<std::string_view> lower = to_lower_case(arena, text);
    if (!lower) return lower;
    std::size_t size = 0;
    for (std::size_t units = 0; size < lower->size() && units < most_units;)
      units += utf8::next(*lower, size) > 0xFFFF ? 2 : 1;
    char* clean = arena.allocate(size);
    std::ranges::replace_copy_if(
        lower->substr(0, size), clean,
        [this](char byte) {
          static constexpr ascii::Set disallowed = ascii::Set().with(R"(\/*?"<>| ,#:)");
          return disallowed.contains(byte) || (byte == '-' && !allows_dash_);
        },
        '_');
    return std::string_view(clean, size);
  }

  Field field_;
  std::vector<Field> references_;
  std::optional<std::string_view> literal_;  // no choice after it is reached
  bool allows_dash_;
  bool is_given_;
};

/// Changes `_index`, and ends the run.
class Reroute final : public Processor {
 public:
  explicit Reroute(Options& options)
      : parts_{NamePart(options, "type"), NamePart(options, "dataset"), NamePart(options, "namespace")},
        destination_(options.optional<std::string_view>("destination")),
        index_(options.path("_index")),
        event_dataset_(options.path("event.dataset")) {
    if (destination_ && std::ranges::any_of(parts_, &NamePart::is_given))
      options.refuse("destination", "can only be set if type, dataset, and namespace are not set");
  }

  Status apply(IngestDocument& doc) const override {
    const Status routed = destination_ ? doc.set(index_, *destination_) : route_by_parts(doc);
    return routed ? Status{&flow::reroute} : routed;
  }

 private:
  using Names = std::array<std::string_view, 3>;

  Result<Names> current_names(IngestDocument& doc) const {
    const Result<Value> index = doc.get(index_);
    if (!index) return index.error();
    const std::string_view name = java::to_string(doc.arena(), *index);
    const std::size_t first = name.find('-');
    const std::size_t second = name.find('-', first + 1);
    if (second == std::string_view::npos)
      return doc.fail(
          "invalid data stream name: [{}]; must follow naming scheme <type>-<dataset>-<namespace>", name);
    return Names{name.substr(0, first), name.substr(first + 1, second - first - 1), name.substr(second + 1)};
  }

  Status route_by_parts(IngestDocument& doc) const {
    Result<Names> names = current_names(doc);
    if (!names) return names.error();
    Text index(doc.arena());
    for (std::size_t at = 0; at < parts_.size(); ++at) {
      const Result<std::string_view> name = parts_[at].resolve(doc, (*names)[at]);
      if (!name) return name.error();
      (*names)[at] = *name;
      if (at > 0) index.append('-');
      index.append(*name);
    }
    Status written = doc.set(index_, index.finish());
    for (std::size_t at = 0; written && at < parts_.size(); ++at)
      written = parts_[at].field().set(doc, (*names)[at]);
    const bool has_dataset =
        doc.find(event_dataset_.nested) != nullptr || doc.source().contains(event_dataset_.flat);
    return written && has_dataset ? event_dataset_.set(doc, (*names)[1]) : written;
  }

  std::array<NamePart, 3> parts_;
  std::optional<std::string_view> destination_;
  Path index_;
  Field event_dataset_;
};

}  // namespace

ProcessorPtr make_reroute(Options& options) { return std::make_unique<Reroute>(options); }

}  // namespace sluice
