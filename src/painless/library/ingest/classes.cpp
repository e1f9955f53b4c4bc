#include "painless/library/groups.hpp"

namespace sluice::painless {

Classes ingest_classes() { return {}; }

}  // namespace sluice::painless
