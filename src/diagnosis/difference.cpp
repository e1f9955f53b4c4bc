#include "sluice/difference.hpp"

#include <algorithm>
#include <format>

#include "document/nesting.hpp"
#include "sluice/document.hpp"
#include "text/wildcard.hpp"

namespace sluice {
namespace {

using Type = View::Type;

/// Whether a floating-point number is exactly that whole one.
bool same_number(const View& floating, const View& whole) {
  if (floating.type() != Type::floating) return false;
  if (whole.type() != Type::integer && whole.type() != Type::big_integer) return false;
  return floating.as_double() == whole.as_double() &&
         (whole.as_double() == 0 || std::format("{:.0f}", floating.as_double()) == whole.json());
}

bool has_fields(const View& view) { return view.type() == Type::map && view.size() > 0; }

/// A walk with its own stack, since a document may be nested a thousand deep.
class Comparison {
 public:
  Comparison(const DifferenceOptions& options, std::vector<Difference>& found)
      : options_(options), found_(found) {}

  void walk(const View& before, const View& after) {
    compare(before, after);
    while (!waiting_.empty()) {
      Pair pair = std::move(waiting_.back());
      waiting_.pop_back();
      keys_.resize(pair.depth);
      keys_.push_back(std::move(pair.key));
      if (!is_ignored()) compare(pair.before, pair.after);
    }
  }

 private:
  struct Pair {
    std::string key;
    std::size_t depth;
    View before;
    View after;
  };

  void compare(const View& before, const View& after) {
    if (keys_.size() > Nesting::deepest)
      throw LimitExceeded("a value is nested too deeply to compare, or holds itself");
    const std::ptrdiff_t waited = std::ssize(waiting_);
    if (before.type() == Type::list && after.type() == Type::list) {
      for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index)
        postpone(std::to_string(index), before[index], after[index]);
    } else if ((before.type() == Type::map && after.type() == Type::map) || (!before && has_fields(after)) ||
               (!after && has_fields(before))) {
      postpone_members(before, after);
    } else if (!are_equal(before, after)) {
      record(before, after);
    }
    std::reverse(waiting_.begin() + waited, waiting_.end());
  }

  [[nodiscard]] bool are_equal(const View& a, const View& b) const {
    return a == b || (options_.numbers_by_value && (same_number(a, b) || same_number(b, a)));
  }

  void postpone_members(const View& before, const View& after) {
    for (const View::Member member : before) postpone(member.key, member.value, after[member.key]);
    if (options_.subset && before) return;
    for (const View::Member member : after) {
      if (!before[member.key]) postpone(member.key, {}, member.value);
    }
  }

  void postpone(std::string_view key, const View& before, const View& after) {
    waiting_.push_back({std::string(key), keys_.size(), before, after});
  }

  [[nodiscard]] bool is_ignored() const {
    if (options_.ignored.empty()) return false;
    std::string path;
    for (const std::string_view key : keys_) path.append(key) += '.';
    path.pop_back();
    return std::ranges::any_of(options_.ignored,
                               [&](const std::string& pattern) { return matches_wildcard(pattern, path); });
  }

  void record(const View& before, const View& after) {
    std::string path;
    for (const std::string_view key : keys_) {
      if (key.empty() || key.contains('.')) {
        path += std::format("[{}]", Document().set("key", key).get("key").json());
      } else {
        path.append(path.empty() ? "" : ".").append(key);
      }
    }
    const Difference::Kind one_sided = after ? Difference::Kind::added : Difference::Kind::removed;
    found_.push_back({before && after ? Difference::Kind::changed : one_sided, std::move(path),
                      std::string(before.json()), std::string(after.json())});
  }

  const DifferenceOptions& options_;
  std::vector<Difference>& found_;
  std::vector<Pair> waiting_;
  std::vector<std::string> keys_;
};

}  // namespace

std::string Difference::describe() const {
  const std::string field = path.empty() ? "" : path + ": ";
  if (kind == Kind::changed) return std::format("~ {}{} → {}", field, before, after);
  return kind == Kind::added ? "+ " + field + after : "- " + field + before;
}

std::vector<Difference> differences(const View& before, const View& after, const DifferenceOptions& options) {
  std::vector<Difference> found;
  Comparison(options, found).walk(before, after);
  return found;
}

}  // namespace sluice
