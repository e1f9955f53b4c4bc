#pragma once

#include <cstdint>
#include <string_view>

#include "document/status.hpp"

namespace sluice::crypto {

enum class Algorithm : std::uint8_t { md5, sha1, sha256, sha512, murmur3 };

/// The digest's bytes, in the arena. It fails only for MD5 and SHA in a build without libcrypto.
Result<std::string_view> hash(Arena& arena, Algorithm algorithm, std::string_view bytes);

/// The digest in lower-case hexadecimal.
Result<std::string_view> hash_in_hex(Arena& arena, Algorithm algorithm, std::string_view bytes);

}  // namespace sluice::crypto
