#pragma once

#include <cstddef>
#include <string>

namespace sluice {

/// How far one grok or dissect pattern got on a text that it does not match. Offsets count bytes.
struct Mismatch {
  std::string pattern{};
  /// The part of the pattern that failed. All before it matched.
  std::size_t part_offset = 0;
  std::size_t part_size = 0;

  std::string text{};
  /// Where that part was tried.
  std::size_t text_offset = 0;
};

}  // namespace sluice
