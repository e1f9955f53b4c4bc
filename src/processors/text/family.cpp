#include "processors/text/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> text_processors() {
  static constexpr std::array table{
      ProcessorType{"bytes", make_bytes},
      ProcessorType{"cef", make_cef},
      ProcessorType{"csv", make_csv},
      ProcessorType{"dissect", make_dissect},
      ProcessorType{"html_strip", make_html_strip},
      ProcessorType{"join", make_join},
      ProcessorType{"json", make_json},
      ProcessorType{"lowercase", make_lowercase},
      ProcessorType{"sort", make_sort},
      ProcessorType{"trim", make_trim},
      ProcessorType{"uppercase", make_uppercase},
  };
  return table;
}

}  // namespace sluice
