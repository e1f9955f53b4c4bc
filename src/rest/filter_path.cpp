#include "rest/filter_path.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "document/list.hpp"
#include "document/numbers.hpp"
#include "rest/target.hpp"
#include "text/wildcard.hpp"

namespace sluice::rest {
namespace {

/// Follows all of some paths at once down a value, and keeps either what they reach or all the rest.
class Filter {
 public:
  Filter(Arena& arena, bool includes) : arena_(arena), includes_(includes) {}

  /// `\.` is a dot within a name.
  void add(std::string_view path) {
    starts_.push_back(steps_.size());
    steps_.emplace_back();
    for (std::size_t at = 0; at < path.size(); ++at) {
      if (path.substr(at, 2) == "\\.") {
        steps_.back().name += path[++at];
      } else if (path[at] != '.') {
        steps_.back().name += path[at];
      } else if (at + 1 < path.size()) {
        steps_.emplace_back();
      }
    }
    steps_.back().is_last = true;
  }

  [[nodiscard]] Value apply(Value answer) const {
    return starts_.empty() ? answer : prune(answer, starts_).value_or(Map::make(arena_));
  }

 private:
  struct Step {
    std::string name;
    bool is_last = false;
  };
  /// Positions in steps_: how far each path has come.
  using Progress = std::vector<std::size_t>;

  /// Nothing if a path ends at this key.
  [[nodiscard]] std::optional<Progress> advance(const Progress& progress, std::string_view key) const {
    Progress next;
    for (std::size_t at : progress) {
      for (; steps_[at].name == "**" && !steps_[at].is_last; ++at) next.push_back(at);
      if (!matches_wildcard(steps_[at].name, key)) continue;
      if (steps_[at].is_last) return std::nullopt;
      next.push_back(at + 1);
    }
    std::ranges::sort(next);
    next.erase(std::unique(next.begin(), next.end()), next.end());
    return next;
  }

  /// Nothing if none of it stays. A container that loses all its contents goes too.
  [[nodiscard]] std::optional<Value> prune(Value value, const Progress& progress) const {
    if (!progress.empty() && value.is_map() && !value.as_map().empty())
      return prune(value.as_map(), progress);
    if (!progress.empty() && value.is_list() && !value.as_list().empty())
      return prune(value.as_list(), progress);
    return includes_ ? std::nullopt : std::optional(value);
  }

  [[nodiscard]] std::optional<Value> prune(const Map& map, const Progress& progress) const {
    Map* kept = Map::make(arena_);
    for (const Map::Entry& entry : map) {
      if (const std::optional<Progress> next = advance(progress, entry.key.text())) {
        if (const std::optional<Value> rest = prune(entry.value, *next)) kept->add(entry.key, *rest);
      } else if (includes_) {
        kept->add(entry.key, entry.value);
      }
    }
    return kept->empty() ? std::nullopt : std::optional<Value>(kept);
  }

  [[nodiscard]] std::optional<Value> prune(const List& list, const Progress& progress) const {
    List* kept = List::make(arena_);
    for (const Value item : list) {
      if (const std::optional<Value> rest = prune(item, progress)) kept->push_back(*rest);
    }
    return kept->empty() ? std::nullopt : std::optional<Value>(kept);
  }

  Arena& arena_;
  bool includes_;
  std::vector<Step> steps_;
  Progress starts_;
};

}  // namespace

Value filter_paths(Arena& arena, Value answer, std::string_view filters) {
  Filter includes(arena, true);
  Filter excludes(arena, false);
  for (const std::string_view written : pieces(filters, ',')) {
    const std::string_view path = java_trim(written);
    if (path.starts_with('-')) {
      excludes.add(path.substr(1));
    } else if (!path.empty()) {
      includes.add(path);
    }
  }
  return includes.apply(excludes.apply(answer));
}

}  // namespace sluice::rest
