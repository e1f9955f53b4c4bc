#include "regex/unicode_class.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "document/ascii.hpp"
#include "regex/characters.hpp"

namespace sluice::regex {
namespace {

PCRE2_SPTR bytes_of(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

}  // namespace

UnicodeClass::UnicodeClass(std::string_view pattern) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  code_ = {
      pcre2_compile(bytes_of(pattern), pattern.size(), PCRE2_UTF | PCRE2_ANCHORED, &error, &offset, nullptr),
      pcre2_code_free};
}

bool UnicodeClass::matches(std::string_view character) const {
  thread_local const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> scratch(
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  return pcre2_match(code_.get(), bytes_of(character), character.size(), 0, 0, scratch.get(), nullptr) >= 0;
}

bool equal_in_any_case(std::string_view left, std::string_view right) {
  static const UnicodeClass twice(R"((?is)(.)\1)");
  if (left.size() != right.size()) return false;
  for (std::size_t at = 0, end = 0; at < left.size(); at = end) {
    end = next_character(left, at);
    if (ascii::equal_ignoring_case(left.substr(at, end - at), right.substr(at, end - at))) continue;
    if (!twice.matches(std::string(left.substr(at, end - at)).append(right.substr(at, end - at))))
      return false;
  }
  return true;
}

bool LazyUnicodeClass::matches(std::string_view character) const {
  const Built& built = built_.get([this] { return std::make_unique<Built>(pattern_); });

  constexpr std::uint32_t member = 0x80;
  std::uint32_t key = 0;
  for (const char byte : character) key = key << 8U | static_cast<unsigned char>(byte);
  std::atomic<std::uint32_t>& slot = built.answers[key % built.answers.size()];
  std::uint32_t answer = slot.load(std::memory_order_relaxed);
  if ((answer | member) != key) {
    answer = built.members.matches(character) ? key : key & ~member;
    slot.store(answer, std::memory_order_relaxed);
  }
  return (answer & member) != 0;
}

}  // namespace sluice::regex
