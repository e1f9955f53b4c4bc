#include <fmt/format.h>

#include <algorithm>

#include "processors/built_in.hpp"
#include "processors/support/metadata.hpp"
#include "text/wildcard.hpp"

namespace sluice {
namespace {

std::string_view read_pattern(const Option& option) {
  const auto pattern = option.as<std::string_view>();
  if (pattern.starts_with('_')) option.refuse(fmt::format("[{}] must not start with '_'", pattern), 0);
  if (const std::size_t at = pattern.find_first_of(R"( ,#:\/?"<>|)"); at != std::string_view::npos)
    option.refuse(fmt::format("[{}] must not contain a '{}'", pattern, pattern[at]), at);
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
    for (Map::Entry& entry : doc.source()) {
      if (!entry.key.value().is_string() || metadata::is_key(entry.key)) continue;
      const auto matches = [&](std::string_view pattern) {
        return matches_wildcard(pattern, entry.key.text());
      };
      if (std::ranges::any_of(patterns_, matches) == removes_matches_) doc.source().erase(entry);
    }
    return {};
  }

 private:
  std::vector<std::string_view> patterns_;
  bool removes_matches_;
};

}  // namespace

ProcessorPtr make_remove_by_pattern(Options& options) { return std::make_unique<RemoveByPattern>(options); }

}  // namespace sluice
