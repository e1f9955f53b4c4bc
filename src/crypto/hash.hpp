#pragma once

#include <cstdint>
#include <string_view>

#include "document/status.hpp"

namespace sluice::crypto {

enum class Algorithm : std::uint8_t { md5, sha1, sha256, sha512, murmur3 };

/// For use at load: throws SyntaxError, naming the build option, if this build lacks the algorithm.
void require(Algorithm algorithm);

/// The digest's bytes, in the arena. It fails only where `require` throws.
Result<std::string_view> hash(Arena& arena, Algorithm algorithm, std::string_view bytes);

/// The digest in lower-case hexadecimal.
Result<std::string_view> hash_in_hex(Arena& arena, Algorithm algorithm, std::string_view bytes);

}  // namespace sluice::crypto
