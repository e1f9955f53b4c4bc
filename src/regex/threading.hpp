#pragma once

#include <cstddef>
#include <string_view>

#include "document/simd.hpp"

// Each instruction names the function that runs it, and that ends by jumping to the next one's. So the
// machine's state stays in registers, which no compiler manages for one loop around a large switch.
namespace sluice::regex {

struct Instruction;
struct Search;

#define SLUICE_HANDLER __attribute__((preserve_none))

using Handler = void(SLUICE_HANDLER*)(Search& search, const Instruction* it, std::size_t at,
                                      std::ptrdiff_t steps, const char* text, std::size_t size);

/// Where to go on, and in what state.
struct Jump {
  Handler to;
  const Instruction* it;
  std::size_t at;
  std::ptrdiff_t steps;
};

/// Makes a Handler of a function that gives a Jump, compiled as one piece for that instruction set.
template <class Simd>
struct Threading;

// Only a macro can give a template's attributes.
#define SLUICE_THREADING(Simd, ...)                                                                         \
  template <>                                                                                               \
  struct Threading<Simd> {                                                                                  \
    template <auto function>                                                                                \
    [[gnu::flatten, __VA_ARGS__]] static SLUICE_HANDLER void handler(Search& search, const Instruction* it, \
                                                                     std::size_t at, std::ptrdiff_t steps,  \
                                                                     const char* text, std::size_t size) {  \
      const Jump jump = function(search, it, at, steps, std::string_view(text, size));                      \
      __attribute__((musttail)) return jump.to(search, jump.it, jump.at, jump.steps, text, size);           \
    }                                                                                                       \
  }

SLUICE_THREADING(simd::Portable);
#ifdef __x86_64__
SLUICE_THREADING(simd::Avx2, SLUICE_AVX2);
SLUICE_THREADING(simd::Avx512, SLUICE_AVX512);
#endif
#undef SLUICE_THREADING

}  // namespace sluice::regex
