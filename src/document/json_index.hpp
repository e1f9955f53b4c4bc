#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sluice::json {

/// Where a padded text's quotes, backslashes and control characters are, a stretch at a time. Knowing that, a
/// reader need not wait for the end of one string before it starts on the next.
class Index {
 public:
  /// An offset in the text. After a stretch's last, two more give the text's size.
  using Place = std::uint32_t;

  explicit Index(std::string_view padded) : text_(padded) {}

  /// Replaces the list by that of the next stretch, and returns its start.
  const Place* extend();
  /// Moves on by so many places, which the text has.
  const Place* skip(const Place* place, std::size_t count) {
    while (count > static_cast<std::size_t>(end_ - place)) {
      count -= static_cast<std::size_t>(end_ - place);
      place = extend();
    }
    return place + count;
  }
  [[nodiscard]] bool is_complete() const { return listed_ >= text_.size(); }
  /// Of the stretches so far.
  [[nodiscard]] bool is_ascii() const { return is_ascii_; }

 private:
  static constexpr std::size_t places_a_stretch = 512;

  template <class Simd>
  void list_stretch();

  std::string_view text_;
  Place listed_ = 0;
  bool is_ascii_ = true;
  const Place* end_ = nullptr;
  std::array<Place, places_a_stretch + 128> places_;  // with room for a block to overshoot
};

}  // namespace sluice::json
