#include "grok/reference.hpp"

#include "document/ascii.hpp"

namespace sluice::grok {
namespace {

bool is_name_byte(char byte) { return (byte >= 'A' && byte <= 'z') || ascii::is_digit(byte); }

bool is_field_byte(char byte) {
  return ascii::is_letter(byte) || ascii::is_digit(byte) || static_cast<unsigned char>(byte) >= 0x80 ||
         std::string_view("@[]_:.-").contains(byte);
}

}  // namespace

std::optional<Reference> reference_at(std::string_view pattern, std::size_t offset) {
  const std::string_view text = pattern.substr(offset);
  std::size_t at = 0;
  /// Passes `opener` and at least one byte after it, or nothing.
  const auto pass = [&](std::string_view opener, bool (*accepts)(char)) {
    if (!text.substr(at).starts_with(opener)) return at;
    std::size_t end = at + opener.size();
    while (end < text.size() && accepts(text[end])) ++end;
    return at = end > at + opener.size() ? end : at;
  };
  const std::size_t name_end = pass("%{", is_name_byte);
  if (name_end == 0) return std::nullopt;
  const std::size_t label_end = pass(":", is_field_byte);
  // Elasticsearch accepts an inline definition, and ignores it.
  pass("=", [](char byte) { return byte != '{' && byte != '}'; });
  if (!text.substr(at).starts_with('}')) return std::nullopt;
  return Reference{offset, text.substr(0, at + 1), text.substr(2, name_end - 2),
                   text.substr(2, label_end - 2)};
}

std::optional<Reference> find_reference(std::string_view pattern, std::size_t from) {
  for (; (from = pattern.find("%{", from)) != std::string_view::npos; ++from) {
    if (auto reference = reference_at(pattern, from)) return reference;
  }
  return std::nullopt;
}

}  // namespace sluice::grok
