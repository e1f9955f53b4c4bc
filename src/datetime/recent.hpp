#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::datetime {

/// What was made of the last few texts. Meant to be `thread_local`: it has a fixed size and no lock.
template <typename T>
class Recent {
 public:
  /// The reference lasts until the next call.
  template <typename Make>
  const T& get(std::string_view key, const Make& make) {
    if (key.size() > longest_key) return unkept_.emplace(make());
    unkept_.reset();
    Set& set = sets_[std::hash<std::string_view>{}(key) % sets_.size()];
    for (const Entry& entry : set.entries) {
      if (entry.value && entry.key == key) return *entry.value;
    }
    T made = make();
    Entry& oldest = set.entries[set.additions++ % set.entries.size()];
    oldest.key = key;
    return oldest.value.emplace(std::move(made));
  }

 private:
  static constexpr std::size_t longest_key = 256;

  struct Entry {
    std::string key;
    std::optional<T> value;
  };

  struct Set {
    std::array<Entry, 4> entries;
    std::size_t additions = 0;
  };

  std::vector<Set> sets_{32};
  std::optional<T> unkept_;
};

}  // namespace sluice::datetime
