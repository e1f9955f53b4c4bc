#pragma once

#include <cstddef>
#include <string_view>

namespace sluice::regex {

/// std::string_view::find, but quick where the needle's first byte is common, and linear. The needle is not
/// empty.
std::size_t find_literal(std::string_view text, std::string_view needle, std::size_t from);

}  // namespace sluice::regex
