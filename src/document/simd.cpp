#include "document/simd.hpp"

#include <cstdlib>
#include <numeric>

namespace sluice::simd {

#ifdef SLUICE_WIDE
constinit const std::array<Wide::Block, 128> Wide::repeated = [] {
  std::array<Block, 128> blocks{};
  for (std::size_t byte = 0; byte < blocks.size(); ++byte) blocks[byte].fill(static_cast<std::uint8_t>(byte));
  return blocks;
}();

constinit const Wide::Block Wide::counting = [] {
  Block numbers{};
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}();
#endif

bool detect_wide() {
#ifdef SLUICE_WIDE
  __builtin_cpu_init();
  // Every processor with VBMI2 has the rest, and keeps its clock speed while using them.
  return __builtin_cpu_supports("avx512vbmi2") && std::getenv("SLUICE_PORTABLE") == nullptr;
#else
  return false;
#endif
}

}  // namespace sluice::simd
