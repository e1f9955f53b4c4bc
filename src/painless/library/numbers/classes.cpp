#include "painless/library/groups.hpp"

namespace sluice::painless {

Classes number_classes() { return {}; }

}  // namespace sluice::painless
