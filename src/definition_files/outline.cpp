#include "definition_files/outline.hpp"

#include <algorithm>
#include <charconv>

#include "document/json.hpp"

namespace sluice {
namespace {

class Outliner {
 public:
  explicit Outliner(std::string_view json) : json_(json) {}

  void value(Outline& outline, std::size_t levels) {
    const char first = next();
    outline.value_start = at_;
    if (first == '{' || first == '[') {
      for (++at_; next() != '}' && next() != ']';) member(outline, first == '{', levels);
      ++at_;
    } else {
      at_ =
          first == '"' ? end_of_string(json_, at_) : std::min(json_.find_first_of(",]}", at_), json_.size());
    }
    outline.end = at_;
  }

 private:
  char next() {
    while (is_json_blank(json_[at_]) || json_[at_] == ',' || json_[at_] == ':') ++at_;
    return json_[at_];
  }

  void member(Outline& parent, bool has_key, std::size_t levels) {
    Outline child{.start = at_};
    if (has_key) at_ = end_of_string(json_, at_);
    if (levels == 0) return value(child, 0);
    if (has_key) child.key = json::read(arena_, json_.substr(child.start, at_ - child.start))->as_string();
    value(child, levels - 1);
    parent.children.push_back(std::move(child));
  }

  std::string_view json_;
  std::size_t at_ = 0;
  Arena arena_;
};

/// A key may itself hold dots and brackets, so the longest that fits is taken.
const Outline* take_step(const Outline& parent, std::string_view& place) {
  if (std::size_t index = 0; place.starts_with('[')) {
    std::from_chars(place.data() + 1, place.data() + place.size(), index);
    place.remove_prefix(std::min(place.find(']'), place.size() - 1) + 1);
    return index < parent.children.size() ? &parent.children[index] : nullptr;
  }
  if (place.starts_with('.')) place.remove_prefix(1);
  const Outline* longest = nullptr;
  for (const Outline& child : parent.children) {
    if (!place.starts_with(child.key)) continue;
    const std::string_view rest = place.substr(child.key.size());
    const bool fits = rest.empty() || rest.front() == '.' || rest.front() == '[';
    if (fits && (longest == nullptr || child.key.size() > longest->key.size())) longest = &child;
  }
  if (longest != nullptr) place.remove_prefix(longest->key.size());
  return longest;
}

}  // namespace

std::size_t end_of_string(std::string_view text, std::size_t quote) {
  for (std::size_t at = quote + 1; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '"') return at + 1;
    if (text[at] == '\\') ++at;
  }
  return std::string_view::npos;
}

Outline Outline::of(std::string_view json, std::size_t levels) {
  Outline root;
  Outliner(json).value(root, levels);
  root.start = root.value_start;
  return root;
}

const Outline& Outline::find(std::string_view place) const {
  const Outline* nearest = this;
  while (!place.empty()) {
    const Outline* child = take_step(*nearest, place);
    if (child == nullptr) break;
    nearest = child;
  }
  return *nearest;
}

}  // namespace sluice
