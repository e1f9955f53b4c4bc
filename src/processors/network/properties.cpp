#include "processors/network/properties.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "document/ascii.hpp"

namespace sluice {
namespace {

std::string in_capitals(std::span<const std::string_view> names) {
  std::string joined;
  for (const std::string_view name : names) {
    if (!joined.empty()) joined += ", ";
    std::ranges::transform(name, std::back_inserter(joined), ascii::to_upper);
  }
  return joined;
}

}  // namespace

std::uint64_t read_properties(const Option& list, std::span<const std::string_view> offered) {
  std::uint64_t chosen = 0;
  for (const Option& item : list.items()) {
    const auto name = item.as<std::string_view>();
    const auto found = std::ranges::find_if(
        offered, [name](std::string_view known) { return ascii::equal_ignoring_case(known, name); });
    if (found == offered.end()) {
      item.refuse("illegal property value [" + std::string(name) + "]. valid values are [" +
                  in_capitals(offered) + "]");
    }
    chosen |= std::uint64_t{1} << (found - offered.begin());
  }
  return chosen;
}

}  // namespace sluice
