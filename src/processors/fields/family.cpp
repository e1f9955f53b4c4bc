#include "processors/fields/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> field_processors() {
  static constexpr std::array table{
      ProcessorType{"append", make_append},
      ProcessorType{"convert", make_convert},
      ProcessorType{"copy", make_copy},
      ProcessorType{"dot_expander", make_dot_expander},
      ProcessorType{"drop", make_drop},
      ProcessorType{"fail", make_fail},
      ProcessorType{"normalize_for_stream", make_normalize_for_stream},
      ProcessorType{"recover_failure_document", make_recover_failure_document},
      ProcessorType{"remove", make_remove},
      ProcessorType{"remove_by_pattern", make_remove_by_pattern},
      ProcessorType{"rename", make_rename},
      ProcessorType{"reroute", make_reroute},
      ProcessorType{"set", make_set},
      ProcessorType{"terminate", make_terminate},
  };
  return table;
}

}  // namespace sluice
