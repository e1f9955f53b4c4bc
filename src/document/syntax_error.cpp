#include "document/syntax_error.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace sluice {
namespace {

char folded(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1,
                         previous[j - 1] + (folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known) {
  std::string_view nearest;
  std::size_t least = typed.size() / 3 + 2;
  for (const std::string_view name : known) {
    if (typed.size() >= name.size() + least) continue;
    const std::size_t distance = edit_distance(typed, name);
    if (distance < least && distance < name.size()) {
      nearest = name;
      least = distance;
    }
  }
  return nearest.empty() ? "" : "; did you mean [" + std::string(nearest) + "]?";
}

}  // namespace sluice
