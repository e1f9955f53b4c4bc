#include "painless/library/groups.hpp"

namespace sluice::painless {

extern const Class object_class, system_class;

Classes core_classes() {
  static constexpr const Class* classes[] = {&object_class, &system_class};
  return classes;
}

}  // namespace sluice::painless
