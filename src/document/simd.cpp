#include "document/simd.hpp"

#include <cstdlib>
#include <numeric>
#include <string_view>

namespace sluice::simd {

#ifdef __x86_64__
// NOLINTBEGIN(bugprone-throwing-static-initialization): they are made at compile time
constinit const std::array<Avx512::Block, 128> Avx512::repeated = [] {
  std::array<Block, 128> blocks{};
  for (std::size_t byte = 0; byte < blocks.size(); ++byte) blocks[byte].fill(static_cast<std::uint8_t>(byte));
  return blocks;
}();

constinit const Avx512::Block Avx512::counting = [] {
  Block numbers{};
  std::ranges::iota(numbers, 0);
  return numbers;
}();
// NOLINTEND(bugprone-throwing-static-initialization)
#endif

Level detect_level() {
#ifdef __x86_64__
  const char* const setting = std::getenv("SLUICE_SIMD");
  const std::string_view most = setting != nullptr ? setting : "";
  __builtin_cpu_init();
  if (most != "portable" && __builtin_cpu_supports("x86-64-v3")) {
    // Every processor with VBMI2 has the rest, and keeps its clock speed while using them.
    return most != "avx2" && __builtin_cpu_supports("avx512vbmi2") ? Level::avx512 : Level::avx2;
  }
#endif
  return Level::portable;
}

}  // namespace sluice::simd
