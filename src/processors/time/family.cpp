#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> time_processors() { return {}; }

}  // namespace sluice
