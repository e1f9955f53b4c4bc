#include "processors/time/family.hpp"

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> time_processors() {
  static constexpr ProcessorType types[] = {
      {"date", make_date},
      {"date_index_name", make_date_index_name},
  };
  return types;
}

}  // namespace sluice
