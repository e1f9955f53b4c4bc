#include "regex/find_literal.hpp"

#include "regex/scan.hpp"

namespace sluice::regex {

std::size_t find_literal(std::string_view text, std::string_view needle, std::size_t from) {
  return simd::with_best(
      [&]<class Simd>(Simd) { return Simd::template run<scan_for<Simd>>(text, needle, from); });
}

}  // namespace sluice::regex
