#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>

// The loops that look at every byte are written once, on a few operations that come in three kinds: Portable,
// Avx2 and Avx512. The compiler's flags stay the same, so one binary runs anywhere.
#ifdef __x86_64__
#define SLUICE_AVX2 gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")
#define SLUICE_AVX512 gnu::target("avx512bw,avx512vl,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt,popcnt")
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

#ifdef __x86_64__
struct Avx2 {
  static constexpr std::size_t width = 32;

  template <auto function, class... Arguments>
  [[SLUICE_AVX2, gnu::flatten, gnu::noinline]] static std::invoke_result_t<decltype(function), Arguments...>
  run(Arguments... arguments) {
    return std::invoke(function, arguments...);
  }
};

struct [[gnu::visibility("hidden")]] Avx512 {
  static constexpr std::size_t width = 64;
  struct alignas(width) Block : std::array<std::uint8_t, width> {};

  /// A block of each ASCII byte. GCC would build a constant that it can see anew for every use.
  static const std::array<Block, 128> repeated;
  /// 0, 1, 2...
  static const Block counting;

  template <auto function, class... Arguments>
  [[SLUICE_AVX512, gnu::flatten, gnu::noinline]] static std::invoke_result_t<decltype(function), Arguments...>
  run(Arguments... arguments) {
    return std::invoke(function, arguments...);
  }
};
#else
using Avx2 = Portable;
using Avx512 = Portable;
#endif

enum class Level : std::uint8_t { portable, avx2, avx512 };

/// The best that this processor has, and that SLUICE_SIMD in the environment allows.
[[nodiscard]] Level detect_level();

/// Calls `work` with the kind of that level.
template <class Work>
auto with_best(Work work) {
  static const Level level = detect_level();
  if (level == Level::avx512) return work(Avx512{});
  return level == Level::avx2 ? work(Avx2{}) : work(Portable{});
}

}  // namespace sluice::simd
