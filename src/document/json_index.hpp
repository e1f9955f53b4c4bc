#pragma once

#include <algorithm>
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
  /// A place that is no later than the first from `at` on. What lies between is not listed.
  const Place* seek(const Place* place, const char* at) {
    const auto offset = static_cast<Place>(std::min<std::size_t>(at - text_.data(), text_.size()));
    if (offset <= listed_) return place;
    listed_ = offset;
    is_ascii_ = false;
    wanted_ = first_wanted;
    return extend();
  }
  [[nodiscard]] bool is_complete() const { return listed_ >= text_.size(); }
  /// Whether all that has been passed is known to be.
  [[nodiscard]] bool is_ascii() const { return is_ascii_; }

 private:
  static constexpr std::size_t places_a_stretch = 512;

  template <class Simd>
  void list_stretch();

  std::string_view text_;
  Place listed_ = 0;
  bool is_ascii_ = true;
  /// It starts small, since a string with many escapes has no use for their places.
  static constexpr std::size_t first_wanted = 32;
  std::size_t wanted_ = first_wanted;
  std::array<Place, places_a_stretch + 128> places_;  // with room for a block to overshoot
};

}  // namespace sluice::json
