#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "regex/match.hpp"
#include "regex/tree.hpp"

namespace re2 {
class RE2;
}

namespace sluice::regex {

/// A pattern for RE2, in its Latin-1 mode, that accepts at least what `node` does. What RE2 cannot express is
/// dropped or widened.
std::string re2_form(const Node& node);

/// Proves in linear time that a text has no match, where backtracking would take too long.
class Refuter {
 public:
  explicit Refuter(const Node& node);

  /// False proves nothing.
  [[nodiscard]] bool rules_out(std::string_view text, const Window& window, Budget& budget) const;

 private:
  std::shared_ptr<const re2::RE2> loose_;
};

}  // namespace sluice::regex
