// Two processors of a host's own, and a store that chooses between them by a document's tag.
#pragma once

#include <algorithm>
#include <array>
#include <sluice/store.hpp>

namespace filters {

/// A class: drops the documents that are less severe than `level`.
class MinimumLevel {
 public:
  explicit MinimumLevel(sluice::ProcessorOptions& options)
      : field_(options.get_or("field", "level")), least_(rank(options.required<std::string>("level"))) {
    if (least_ == levels.size()) options.refuse("level", "must be debug, info, warn or error");
  }

  sluice::Action operator()(sluice::Document& document) const {
    const sluice::View level = document.get(field_);
    if (level.type() != sluice::View::Type::string)
      return sluice::Action::fail("no level in [" + field_ + "]");
    return rank(level.as_string()) < least_ ? sluice::Action::drop() : sluice::Action{};
  }

 private:
  static constexpr std::array<std::string_view, 4> levels{"debug", "info", "warn", "error"};

  /// A level that is not listed ranks highest, so it is kept.
  static std::size_t rank(std::string_view level) {
    return static_cast<std::size_t>(std::ranges::find(levels, level) - levels.begin());
  }

  std::string field_;
  std::size_t least_;
};

/// A function that returns a lambda: makes a copy for each of `values`, with that value in `field`.
inline auto duplicate(sluice::ProcessorOptions& options) {
  return [field = options.required<std::string>("field"),
          values = options.required<std::vector<std::string>>("values")](sluice::Document& /*document*/) {
    return sluice::Action::emit(
        values.size(), [&](sluice::Document& copy, std::size_t index) { copy.set(field, values[index]); });
  };
}

inline sluice::Settings settings() {
  return {.processors = {{"minimum_level", sluice::ProcessorFactory::of<MinimumLevel>()},
                         {"duplicate", duplicate}}};
}

inline sluice::Store make_store() {
  sluice::Store store(settings());
  store.put("quiet", R"({"processors": [{"minimum_level": {"level": "warn"}}]})");
  store.put("fan-out", R"({"processors": [
    {"duplicate": {"field": "audience", "values": ["archive", "analytics"]}},
    {"remove": {"field": "user", "ignore_missing": true, "if": "ctx.audience == 'analytics'"}}
  ]})");
  store.bind({.pattern = "app.**", .default_pipeline = "quiet"});
  store.bind({.pattern = "audit.*", .default_pipeline = "fan-out"});
  return store;
}

}  // namespace filters
