#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace sluice {

/// Text that was made from another, and knows where in that one each of its pieces came from.
class MappedText {
 public:
  void append(std::string_view piece, std::size_t from) {
    if (origin(text_.size()) != from) marks_.push_back({text_.size(), from});
    text_ += piece;
  }
  /// Punctuation that has no origin of its own.
  void append(char byte) { text_ += byte; }

  [[nodiscard]] const std::string& text() const { return text_; }

  [[nodiscard]] std::size_t origin(std::size_t offset) const {
    const auto after = offset >= marks_.back().offset
                           ? marks_.end()
                           : std::ranges::upper_bound(marks_, offset, {}, &Mark::offset);
    return std::prev(after)->origin + (offset - std::prev(after)->offset);
  }

 private:
  struct Mark {
    std::size_t offset;
    std::size_t origin;
  };

  std::string text_;
  std::vector<Mark> marks_{{0, 0}};
};

}  // namespace sluice
