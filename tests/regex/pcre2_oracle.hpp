#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "regex/match.hpp"
#include "regex/tree.hpp"

struct pcre2_real_code_8;

namespace sluice::regex {

/// Runs a tree, as parsed and with no optimisation, on PCRE2: a second opinion on the engine.
class Pcre2Oracle {
 public:
  explicit Pcre2Oracle(const Tree& tree);

  /// Empty for no match; nothing where PCRE2 refuses the pattern or gives up.
  [[nodiscard]] std::optional<std::vector<Span>> find(std::string_view text, std::size_t from) const;

 private:
  std::shared_ptr<pcre2_real_code_8> code_;
  std::size_t group_count_;
};

/// Such as "0-3 1-2 -", where the second group took no part; "none" for no match.
std::string describe(std::span<const Span> groups);

}  // namespace sluice::regex
