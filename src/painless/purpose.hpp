#pragma once

#include <cstdint>

namespace sluice::painless {

/// What a script is run for.
enum class Purpose : std::uint8_t {
  update,     ///< changes `ctx`, and gives nothing
  condition,  ///< only reads it, and gives a boolean
  value,      ///< may change it, and gives any value
};

}  // namespace sluice::painless
