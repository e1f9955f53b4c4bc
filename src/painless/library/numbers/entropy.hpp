#pragma once

#include <cstdint>

namespace sluice::painless {

/// From a generator of the thread's own, which the system seeds. Not for secrets.
std::uint64_t random_bits();

}  // namespace sluice::painless
