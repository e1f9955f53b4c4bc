#include <algorithm>
#include <format>

#include "processors/built_in.hpp"
#include "processors/support/metadata.hpp"
#include "text/wildcard.hpp"

namespace sluice {
namespace {

std::string_view read_pattern(const Option& option) {
  const auto pattern = option.as<std::string_view>();
  if (pattern.starts_with('_')) option.refuse(std::format("[{}] must not start with '_'", pattern), 0);
  if (const std::size_t at = pattern.find_first_of(R"( ,#:\/?"<>|)"); at != std::string_view::npos)
    option.refuse(std::format("[{}] must not contain a '{}'", pattern, pattern[at]), at);
  return pattern;
}

/// OpenSearch's processor: removes the top-level fields that match a wildcard, or those that match none.
class RemoveByPattern final : public Processor {
 public:
  explicit RemoveByPattern(Options& options) {
    const std::optional<Option> removed = options.find("field_pattern");
    const std::optional<Option> kept = options.find("exclude_field_pattern");
    if (removed.has_value() == kept.has_value())
      options.refuse("field_pattern", "either field_pattern or exclude_field_pattern must be set");
    for (const Option& pattern : (removed ? *removed : *kept).one_or_more())
      patterns_.push_back(read_pattern(pattern));
    removes_matches_ = removed || patterns_.empty();
  }

  Status apply(IngestDocument& doc) const override {
    doc.spend(doc.source().entries_and_gaps().size() * patterns_.size() / 8);
    for (const Map::Entry& entry : doc.source()) {
      if (reads_as_path(entry.key) && selects(entry.key)) return remove_as_paths(doc);
    }
    for (Map::Entry& entry : doc.source()) {
      if (selects(entry.key)) doc.source().erase(entry);
    }
    return {};
  }

 private:
  static bool reads_as_path(const Key& key) {
    return key.value().is_string() && (key.text().empty() || key.text().contains('.'));
  }

  [[nodiscard]] bool selects(const Key& key) const {
    if (!key.value().is_string() || metadata::is_key(key)) return false;
    const auto matches = [&](std::string_view pattern) { return matches_wildcard(pattern, key.text()); };
    return std::ranges::any_of(patterns_, matches) == removes_matches_;
  }

  /// OpenSearch takes each name for a path, so `a.b` means `b` inside `a`. Then the order of its set of names
  /// decides the result.
  Status remove_as_paths(IngestDocument& doc) const {
    Map names(doc.arena(), doc.source().size());
    for (const Map::Entry* entry : doc.source().in_java_order(doc.arena())) {
      if (entry->key.value().is_string() && entry->key.text() != "_version") names.add(entry->key, {});
    }
    for (const Map::Entry* name : names.in_java_order(doc.arena())) {
      if (!selects(name->key)) continue;
      const Result<Path> path = doc.parse_path(name->key.text());
      if (const Status removed = path ? doc.remove(*path) : path.error(); !removed) return removed;
    }
    return {};
  }

  std::vector<std::string_view> patterns_;
  bool removes_matches_;
};

}  // namespace

ProcessorPtr make_remove_by_pattern(Options& options) { return std::make_unique<RemoveByPattern>(options); }

}  // namespace sluice
