#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::fuzz {

/// Stands between an input's parts. The first is what is to be parsed or run on; the others are options.
inline constexpr char separator = '\x1F';

/// One way to make a processor of an input.
struct Recipe {
  std::string_view type;
  /// What the second and later parts are, unless empty: a string, `name[]` a list of one, or `name=` JSON.
  std::vector<std::string_view> options{};
  /// Members that it always has.
  std::string_view fixed{};
  /// Otherwise the first part is the text of the processor's `field`.
  bool takes_document = false;
};

struct Target {
  std::string_view name;
  /// Each input runs through all of these, and the cases that use their processors are its seeds.
  std::vector<Recipe> recipes{};
  /// For what is no processor's option.
  void (*also)(std::string_view input) = nullptr;
};

std::span<const Target> targets();

/// Ends the process if sluice breaks a promise.
void run(const Target& target, std::string_view input);

/// First inputs, from the cases in a folder of .ndjson files.
std::vector<std::string> seeds(const Target& target, const std::string& folder);

}  // namespace sluice::fuzz
