// sluice_fuzz --target=NAME [--seed-from=CASES --seed-into=FOLDER] [libFuzzer's flags] [FOLDER or INPUT...]
// Without a target it lists them. libFuzzer leaves arguments with two dashes alone.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "targets.hpp"

namespace {

using namespace sluice::fuzz;

const Target* chosen = nullptr;

std::string value_of(std::span<char* const> arguments, std::string_view prefix) {
  const auto found =
      std::ranges::find_if(arguments, [&](std::string_view one) { return one.starts_with(prefix); });
  return found == arguments.end() ? "" : *found + prefix.size();
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
  const std::span arguments(*values, static_cast<std::size_t>(*count));
  const std::string name = value_of(arguments, "--target=");
  const auto found = std::ranges::find(targets(), name, &Target::name);
  if (found == targets().end()) {
    for (const Target& target : targets()) std::cout << target.name << '\n';
    std::exit(name.empty() ? 0 : 2);
  }
  chosen = &*found;

  if (const std::string cases = value_of(arguments, "--seed-from="); !cases.empty()) {
    const std::string prefix = value_of(arguments, "--seed-into=") + "/seed-";
    std::size_t number = 0;
    for (const std::string& input : seeds(*chosen, cases))
      std::ofstream(prefix + std::to_string(++number)) << input;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  run(*chosen, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
