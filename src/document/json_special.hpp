#pragma once

#include <bit>
#include <cstdint>

// Finds the bytes that cannot stand for themselves in a JSON string, sixteen at a time.
namespace sluice::json {

using Block [[gnu::vector_size(16)]] = unsigned char;

/// A bit for each byte that is a quote, a backslash or a control character.
inline unsigned special_bytes(Block block) {
  using Flags [[gnu::vector_size(16)]] = char;
  const auto found = std::bit_cast<Flags>((block < ' ') | (block == '"') | (block == '\\'));
#ifdef __SSE2__
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(found));
#else
  using Words [[gnu::vector_size(16)]] = std::uint64_t;
  const Words gathered = (std::bit_cast<Words>(found) & 0x8040201008040201U) * 0x0101010101010101U >> 56U;
  return static_cast<unsigned>(gathered[0] | gathered[1] << 8U);
#endif
}

}  // namespace sluice::json
