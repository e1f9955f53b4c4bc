#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> network_processors() { return {}; }

}  // namespace sluice
