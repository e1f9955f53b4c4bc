#include "painless/library/groups.hpp"

namespace sluice::painless {

Classes stream_classes() { return {}; }

}  // namespace sluice::painless
