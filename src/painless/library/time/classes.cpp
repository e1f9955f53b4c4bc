#include "painless/library/groups.hpp"

namespace sluice::painless {

Classes time_classes() { return {}; }

}  // namespace sluice::painless
