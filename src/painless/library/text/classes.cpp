#include "painless/library/groups.hpp"

namespace sluice::painless {

Classes text_classes() { return {}; }

}  // namespace sluice::painless
