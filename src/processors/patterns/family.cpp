#include "processors/patterns/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> pattern_processors() {
  static constexpr std::array table{
      ProcessorType{"grok", make_grok},     ProcessorType{"gsub", make_gsub},   ProcessorType{"kv", make_kv},
      ProcessorType{"redact", make_redact}, ProcessorType{"split", make_split},
  };
  return table;
}

}  // namespace sluice
