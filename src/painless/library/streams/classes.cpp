#include "painless/library/streams/classes.hpp"

#include <vector>

#include "painless/library/groups.hpp"

namespace sluice::painless {
namespace collections {
extern const Class collectors_class;
}

Classes stream_classes() {
  using namespace collections;
  static const std::vector<const Class*> classes = [] {
    std::vector<const Class*> all{&collectors_class};
    for (const auto group : {source_classes, stage_classes, terminal_classes, traversal_classes,
                             statistics_classes, collector_classes}) {
      for (const Class& each : group()) all.push_back(&each);
    }
    return all;
  }();
  return classes;
}

}  // namespace sluice::painless
