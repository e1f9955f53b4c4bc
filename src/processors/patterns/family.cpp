#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> pattern_processors() { return {}; }

}  // namespace sluice
