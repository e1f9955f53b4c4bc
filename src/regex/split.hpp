#pragma once

#include <string_view>
#include <vector>

#include "regex/regex.hpp"

namespace sluice::regex {

/// Java's Pattern.split: replaces `pieces` with views of `text`. A positive limit is the most pieces; zero
/// drops trailing empty ones; a negative one keeps them. Returns false if the budget ran out.
[[nodiscard]] bool split(const Regex& separator, std::string_view text, int limit, Budget& budget,
                         std::vector<std::string_view>& pieces);

}  // namespace sluice::regex
