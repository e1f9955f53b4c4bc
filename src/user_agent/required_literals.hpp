#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sluice::user_agent {

/// Strings of which a text must contain at least one, ignoring ASCII case.
using AnyOf = std::vector<std::string>;

/// Conditions that hold for every text in which a java.util.regex pattern finds a match, the most telling
/// first. Each string has two bytes or more. A pattern with rare syntax gives none, which is always true.
///
/// RE2 can derive the same, but takes a hundred milliseconds for uap-core's patterns; this takes two.
std::vector<AnyOf> required_literals(std::string_view pattern);

}  // namespace sluice::user_agent
