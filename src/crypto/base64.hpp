#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "document/status.hpp"

namespace sluice {
class Text;
}

/// java.util.Base64.
namespace sluice::crypto {

enum class Base64Variant : std::uint8_t {
  basic,
  url,   ///< `-` and `_` for `+` and `/`
  mime,  ///< written in lines; reading skips what is not in the alphabet
};

struct Base64Format {
  Base64Variant variant = Base64Variant::basic;
  bool padded = true;
  /// Only for mime. It is rounded down to a multiple of four; zero gives one line.
  std::size_t line_length = 76;
  std::string_view line_separator = "\r\n";
};

void append_base64(Text& out, std::string_view bytes, const Base64Format& format = {});
[[nodiscard]] std::string_view encode_base64(Arena& arena, std::string_view bytes,
                                             const Base64Format& format = {});

/// The bytes, which need not be UTF-8. Padding is optional, but must be right where present.
Result<std::string_view> decode_base64(Arena& arena, std::string_view text,
                                       Base64Variant variant = Base64Variant::basic);

}  // namespace sluice::crypto
