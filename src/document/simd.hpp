#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>

// The loops that look at every byte are written once, on a few operations that come in two kinds: Portable,
// and Wide for processors with AVX-512. The compiler's flags stay the same, so one binary runs anywhere.
#ifdef __x86_64__
#define SLUICE_WIDE gnu::target("avx512bw,avx512vl,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt,popcnt")
#endif

namespace sluice::simd {

/// A bit for each byte of a block, the first one lowest.
using Mask = std::uint64_t;

struct Portable {
  static constexpr std::size_t width = 16;
  using Block [[gnu::vector_size(width)]] = unsigned char;
  using Flags [[gnu::vector_size(width)]] = char;
  using Words [[gnu::vector_size(width)]] = std::uint64_t;

  /// Calls the function, compiled as one piece with all that it calls.
  template <auto function, class... Arguments>
  [[gnu::flatten, gnu::noinline]] static std::invoke_result_t<decltype(function), Arguments...> run(
      Arguments... arguments) {
    return std::invoke(function, arguments...);
  }

  /// The top bit of each byte.
  template <class Vector>
  static Mask mask_of(Vector flags) {
#ifdef __SSE2__
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(std::bit_cast<Flags>(flags)));
#else
    const Words gathered = (std::bit_cast<Words>(flags) & 0x8080808080808080U) * 0x0002040810204081U >> 56U;
    return gathered[0] | gathered[1] << 8U;
#endif
  }
};

#ifdef SLUICE_WIDE
struct [[gnu::visibility("hidden")]] Wide {
  static constexpr std::size_t width = 64;
  struct alignas(width) Block : std::array<std::uint8_t, width> {};

  /// A block of each ASCII byte. GCC would build a constant that it can see anew for every use.
  static const std::array<Block, 128> repeated;
  /// 0, 1, 2...
  static const Block counting;

  template <auto function, class... Arguments>
  [[SLUICE_WIDE, gnu::flatten, gnu::noinline]] static std::invoke_result_t<decltype(function), Arguments...>
  run(Arguments... arguments) {
    return std::invoke(function, arguments...);
  }
};
#else
using Wide = Portable;
#endif

/// Whether this processor has all that Wide uses, and SLUICE_PORTABLE is not set in the environment.
[[nodiscard]] bool detect_wide();

/// Calls `work` with a Wide if it can run here, or else with a Portable.
template <class Work>
auto with_best(Work work) {
  static const bool wide = detect_wide();
  return wide ? work(Wide{}) : work(Portable{});
}

}  // namespace sluice::simd
