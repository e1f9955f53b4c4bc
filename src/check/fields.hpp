#pragma once

#include <set>
#include <string>
#include <string_view>

namespace sluice::checking {

/// The fields that are known not to be null at some point of a pipeline. It has the parents of each.
class Fields {
 public:
  [[nodiscard]] bool has(std::string_view path) const { return path.empty() || paths_.contains(path); }

  void add(std::string_view path) {
    // Only a path within the limit on a condition's nesting can matter.
    constexpr std::size_t longest = 1000;
    for (path = path.substr(0, longest); !has(path);) {
      paths_.emplace(path);
      path = path.substr(0, path.contains('.') ? path.rfind('.') : 0);
    }
  }

  void add(const Fields& other) { paths_.insert(other.paths_.begin(), other.paths_.end()); }

  /// With all inside it.
  void remove(std::string_view path) {
    const std::string name(path);
    paths_.erase(name);
    paths_.erase(paths_.lower_bound(name + '.'), paths_.lower_bound(name + static_cast<char>('.' + 1)));
  }

  /// Those that `other` has too.
  template <class Other>
  [[nodiscard]] Fields among(const Other& other) const {
    Fields both = *this;
    std::erase_if(both.paths_, [&](const std::string& path) { return !other.has(path); });
    return both;
  }

 private:
  std::set<std::string, std::less<>> paths_;
};

/// What is known, in layers, so that a branch adds to it without a copy.
struct Known {
  const Known* outer = nullptr;
  Fields fields{};

  [[nodiscard]] bool has(std::string_view path) const {
    for (const Known* layer = this; layer != nullptr; layer = layer->outer) {
      if (layer->fields.has(path)) return true;
    }
    return false;
  }
};

}  // namespace sluice::checking
