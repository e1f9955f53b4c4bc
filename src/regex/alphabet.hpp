#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "regex/program.hpp"

namespace sluice::regex {

/// Numbers the bytes, so that those which a stretch of a program cannot tell apart share a letter.
struct Alphabet {
  Alphabet(const Program& program, const Shortcut::Stretch& stretch);

  std::array<std::uint8_t, 256> letters{};
  std::size_t size = 0;
};

}  // namespace sluice::regex
