#include "processors/fields/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> field_processors() {
  static constexpr std::array table{
      ProcessorType{"rename", make_rename},
  };
  return table;
}

}  // namespace sluice
