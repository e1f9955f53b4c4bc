#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "regex/lazy.hpp"

struct pcre2_real_code_8;

namespace sluice::regex {

/// Tests single characters against a PCRE2 pattern: the engine's source of Unicode properties and letter
/// case.
class UnicodeClass {
 public:
  explicit UnicodeClass(std::string_view pattern);

  [[nodiscard]] bool is_valid() const { return code_ != nullptr; }
  [[nodiscard]] bool matches(std::string_view character) const;

 private:
  std::shared_ptr<pcre2_real_code_8> code_;
};

/// Whether two texts differ only in letter case, by Unicode's simple folding.
bool equal_in_any_case(std::string_view left, std::string_view right);

/// A UnicodeClass that is built when first asked, and remembers its answers. Any number of threads may ask.
class LazyUnicodeClass {
 public:
  explicit LazyUnicodeClass(std::string pattern) : pattern_(std::move(pattern)) {}

  [[nodiscard]] bool matches(std::string_view character) const;

 private:
  struct Built {
    explicit Built(std::string_view pattern) : members(pattern) {}

    UnicodeClass members;
    /// A character's bytes, with the answer in the top bit of the last, which UTF-8 always sets.
    mutable std::array<std::atomic<std::uint32_t>, 2039> answers{};
  };

  std::string pattern_;
  Lazy<Built> built_;
};

}  // namespace sluice::regex
