#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> text_processors() { return {}; }

}  // namespace sluice
