#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> scripting_processors() { return {}; }

}  // namespace sluice
