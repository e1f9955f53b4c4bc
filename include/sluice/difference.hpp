#pragma once

#include <string>
#include <vector>

#include "sluice/view.hpp"

namespace sluice {

/// One field in which two values differ. It owns its text.
struct SLUICE_API Difference {
  enum class Kind { added, removed, changed };

  Kind kind = Kind::changed;
  /// `user.name`, `tags.0`, or `labels["a.b"]` for a key with a dot. Empty for the value as a whole.
  std::string path{};
  /// Compact JSON; empty on the side that lacks the field.
  std::string before{};
  std::string after{};

  /// `+ path: after`, `- path: before` or `~ path: before → after`.
  [[nodiscard]] std::string describe() const;

  friend bool operator==(const Difference&, const Difference&) = default;
};

struct DifferenceOptions {
  /// Members that only the second value has do not count. A list's further items still do.
  bool subset = false;
  /// Fields that do not count, with all inside them. Keys are joined by dots, and `*` stands for any text.
  std::vector<std::string> ignored{};
  /// 1 equals 1.0.
  bool numbers_by_value = false;
};

/// Compares maps by key and lists by index. A map that one side lacks gives a difference for each field in
/// it.
[[nodiscard]] SLUICE_API std::vector<Difference> differences(const View& before, const View& after,
                                                             const DifferenceOptions& options = {});

}  // namespace sluice
