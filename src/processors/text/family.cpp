#include "processors/text/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> text_processors() {
  static constexpr std::array table{
      ProcessorType{"bytes", make_bytes},
      ProcessorType{"lowercase", make_lowercase},
      ProcessorType{"trim", make_trim},
      ProcessorType{"uppercase", make_uppercase},
  };
  return table;
}

}  // namespace sluice
