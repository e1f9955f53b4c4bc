#include "text/letter_case.hpp"

#include <algorithm>

#if SLUICE_WITH_ICU
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#endif

#include "document/ascii.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"

namespace sluice {
namespace {

enum class Case : std::uint8_t { lower, upper };

/// ICU has rules for more languages than Java has, such as Greek without its accents.
const char* rules_for(std::string_view language) {
  if (language == "tr" || language == "az") return "tr";
  return language == "lt" ? "lt" : "";
}

#if SLUICE_WITH_ICU
class TextSink final : public icu::ByteSink {
 public:
  explicit TextSink(Text& text) : text_(text) {}
  void Append(const char* bytes, std::int32_t size) override {
    text_.append({bytes, static_cast<std::size_t>(size)});
  }

 private:
  Text& text_;
};

Result<std::string_view> change_unicode(Arena& arena, std::string_view text, Case wanted, const char* rules) {
  Text out(arena, text.size());
  TextSink sink(out);
  UErrorCode error = U_ZERO_ERROR;
  if (wanted == Case::lower) {
    icu::CaseMap::utf8ToLower(rules, 0, text, sink, nullptr, error);
  } else {
    icu::CaseMap::utf8ToUpper(rules, 0, text, sink, nullptr, error);
  }
  if (error > U_ZERO_ERROR)
    return fail(arena, errors::illegal_argument, "cannot change letter case: {}", u_errorName(error));
  return out.finish();
}
#else
Result<std::string_view> change_unicode(Arena& arena, std::string_view /*text*/, Case /*wanted*/,
                                        const char* /*rules*/) {
  return fail(arena, errors::unsupported_operation,
              "letter case beyond ASCII needs a build of sluice with -DSLUICE_WITH_ICU=ON");
}
#endif

template <Case Wanted>
Result<std::string_view> change_case(Arena& arena, std::string_view text, std::string_view language) {
  const char* rules = rules_for(language);
  if (*rules == 't' || !utf8::is_ascii(text)) return change_unicode(arena, text, Wanted, rules);
  const auto change = [](char byte) {
    return Wanted == Case::lower ? ascii::to_lower(byte) : ascii::to_upper(byte);
  };
  if (std::ranges::all_of(text, [&](char byte) { return change(byte) == byte; })) return text;
  char* changed = arena.allocate(text.size());
  std::ranges::transform(text, changed, change);
  return std::string_view(changed, text.size());
}

}  // namespace

Result<std::string_view> to_lower_case(Arena& arena, std::string_view text, std::string_view language) {
  return change_case<Case::lower>(arena, text, language);
}

Result<std::string_view> to_upper_case(Arena& arena, std::string_view text, std::string_view language) {
  return change_case<Case::upper>(arena, text, language);
}

}  // namespace sluice
