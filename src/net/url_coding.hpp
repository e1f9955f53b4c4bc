#pragma once

#include <string_view>

#include "document/status.hpp"

namespace sluice {
class Text;
}

// Each result is a view of its input where nothing changes, and otherwise lies in the arena.
namespace sluice::net {

/// URLDecoder.decode in UTF-8: `+` is a space, and bytes that are not UTF-8 become U+FFFD.
Result<std::string_view> url_decode(Arena& arena, std::string_view text);

/// The same for a part of a URI, where `+` stands for itself.
Result<std::string_view> percent_decode(Arena& arena, std::string_view text);

/// Appends URLEncoder.encode in UTF-8, which is application/x-www-form-urlencoded.
void url_encode(Text& out, std::string_view text);

}  // namespace sluice::net
