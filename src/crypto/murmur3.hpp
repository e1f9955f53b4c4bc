#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sluice::crypto {

/// The two halves of Austin Appleby's MurmurHash3, x64 128-bit variant, with seed 0.
std::array<std::uint64_t, 2> murmur3_128(std::string_view bytes);

}  // namespace sluice::crypto
