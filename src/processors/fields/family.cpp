#include "processors/fields/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> field_processors() {
  static constexpr std::array table{
      ProcessorType{"append", make_append}, ProcessorType{"convert", make_convert},
      ProcessorType{"drop", make_drop},     ProcessorType{"fail", make_fail},
      ProcessorType{"remove", make_remove}, ProcessorType{"rename", make_rename},
      ProcessorType{"set", make_set},       ProcessorType{"terminate", make_terminate},
  };
  return table;
}

}  // namespace sluice
