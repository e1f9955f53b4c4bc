#include "painless/library/text/string_search.hpp"

#include <algorithm>
#include <cstring>

#include "document/text.hpp"
#include "painless/library/text/char_sequence.hpp"

namespace sluice::painless::strings {
namespace {

constexpr std::size_t absent = std::string_view::npos;

/// memmem is linear on any input, but takes longer to start.
std::size_t search(std::string_view text, std::string_view part, std::size_t from) {
  if (part.size() == 1) return text.find(part[0], from);
  if (text.size() <= 256 || (part.size() <= 16 && text.size() <= 4096)) return text.find(part, from);
  const void* found = memmem(text.data() + from, text.size() - from, part.data(), part.size());
  return found != nullptr ? static_cast<std::size_t>(static_cast<const char*>(found) - text.data()) : absent;
}

/// A long way through the text counts as the script's work.
std::size_t find(Context& context, std::string_view text, std::string_view part, std::size_t from = 0) {
  const std::size_t found = search(text, part, from);
  const std::size_t read = (found != absent ? found + part.size() : text.size()) - from;
  context.work(part.size() == 1 ? read / 8 : read);
  return found;
}

/// An empty target is found before each unit, and at the end.
std::string_view intersperse(Arena& arena, std::string_view text, std::string_view separator) {
  Text result(arena);
  for (const char16_t& unit : to_utf16(arena, text)) {
    result.append(separator);
    result.append_code_point(unit);
  }
  result.append(separator);
  return result.finish();
}

}  // namespace

Result<bool> contains(Context& context, std::string_view self, NullableString part) {
  if (!part) return null_argument(context, "java.lang.CharSequence.toString()", "s");
  return find(context, self, *part) != absent;
}

Result<bool> starts_with(Context& context, std::string_view self, NullableString prefix) {
  if (!prefix) return null_argument(context, "String.length()", "prefix");
  return bytes::starts_with(self, *prefix);
}

Result<bool> ends_with(Context& context, std::string_view self, NullableString suffix) {
  if (!suffix) return null_argument(context, "String.length()", "suffix");
  return bytes::ends_with(self, *suffix);
}

bool has_at(Context& context, std::string_view self, std::string_view part, std::int32_t index) {
  const Chars chars(context, self);
  if (index < 0 || index > chars.size()) return false;
  const Chars::Place place = chars.place_of(index);
  return place.inside_pair ? part.empty() : self.substr(place.offset).starts_with(part);
}

Result<std::int32_t> index_of(Context& context, std::string_view self, NullableString part) {
  if (!part) return null_argument(context, "String.coder()", "str");
  const std::size_t found = find(context, self, *part);
  if (found != absent) context.work(found);
  return found == absent ? -1 : static_cast<std::int32_t>(utf8::utf16_length(self.substr(0, found)));
}

std::int32_t index_from(Context& context, std::string_view self, std::string_view part, std::int32_t from) {
  const Chars chars(context, self);
  from = std::clamp(from, 0, chars.size());
  if (part.empty()) return from;
  const std::size_t found = find(context, self, part, chars.place_of(from).rounded_up());
  return found == absent ? -1 : chars.index_at(found);
}

std::int32_t last_index_of(Context& context, std::string_view self, std::string_view part) {
  return last_index_from(context, self, part, INT32_MAX);
}

std::int32_t last_index_from(Context& context, std::string_view self, std::string_view part,
                             std::int32_t from) {
  const Chars chars(context, self);
  from = std::clamp(from, -1, chars.size());
  if (from < 0 || part.empty()) return from;
  const std::size_t start = chars.place_of(from).offset;
  if (part.size() > 16) charge_naive_search(context, start, part.size());
  const std::size_t found = part.size() == 1 ? self.rfind(part[0], start) : self.rfind(part, start);
  context.work((start - (found == absent ? 0 : found)) * (part.size() == 1 ? 1 : 4));
  return found == absent ? -1 : chars.index_at(found);
}

Result<std::string_view> replace(Context& context, std::string_view self, NullableString target,
                                 NullableString replacement) {
  if (!target || !replacement)
    return null_argument(context, "java.lang.CharSequence.toString()", target ? "replacement" : "target");
  if (target->empty()) return replacement->empty() ? self : intersperse(context.arena(), self, *replacement);
  std::size_t found = find(context, self, *target);
  if (found == absent) return self;
  Text replaced(context.arena(), self.size() + replacement->size());
  for (; found != absent; found = find(context, self, *target)) {
    replaced.append(self.substr(0, found));
    replaced.append(*replacement);
    self.remove_prefix(found + target->size());
  }
  replaced.append(self);
  return replaced.finish();
}

StringArray split_on_token(Context& context, std::string_view self, NullableString token) {
  return split_up_to(context, self, token, 0);
}

StringArray split_up_to(Context& context, std::string_view self, NullableString token, std::int32_t limit) {
  List* pieces = List::make(context.arena(), 8);
  while (token && !token->empty() && length_of(*pieces) + 1 != limit) {
    const std::size_t found = find(context, self, *token);
    if (found == absent) break;
    pieces->push_back(self.substr(0, found));
    self.remove_prefix(found + token->size());
  }
  pieces->push_back(self);
  return {pieces};
}

}  // namespace sluice::painless::strings
