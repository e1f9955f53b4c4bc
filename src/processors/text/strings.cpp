// The processors that are one function of a string.
#include "document/numbers.hpp"
#include "processors/built_in.hpp"
#include "processors/support/string_processor.hpp"
#include "text/byte_size.hpp"
#include "text/html_strip.hpp"
#include "text/letter_case.hpp"

namespace sluice {
namespace {

Result<std::string_view> lowercase(Arena& arena, std::string_view text) { return to_lower_case(arena, text); }
Result<std::string_view> uppercase(Arena& arena, std::string_view text) { return to_upper_case(arena, text); }
Result<std::string_view> trim(Arena& /*arena*/, std::string_view text) { return java_trim(text); }

/// Text that can hold no tag keeps its entities too.
Result<std::string_view> html_strip(Arena& arena, std::string_view text) {
  const bool may_hold_tag = text.contains('<') && text.contains('>');
  return may_hold_tag ? html::strip(arena, text) : text;
}

}  // namespace

ProcessorPtr make_bytes(Options& options) { return make_string_processor<parse_byte_size>(options); }
ProcessorPtr make_html_strip(Options& options) { return make_string_processor<html_strip>(options); }
ProcessorPtr make_lowercase(Options& options) { return make_string_processor<lowercase>(options); }
ProcessorPtr make_trim(Options& options) { return make_string_processor<trim>(options); }
ProcessorPtr make_uppercase(Options& options) { return make_string_processor<uppercase>(options); }

}  // namespace sluice
