#include "painless/library/groups.hpp"

namespace sluice::painless {

Classes collection_classes() { return {}; }

}  // namespace sluice::painless
