#include "cef/values.hpp"

#include <array>

#include "datetime/temporal_object.hpp"
#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "net/ip_address.hpp"

namespace sluice::cef {
namespace {

template <class Number>
Result<Value> boxed(Result<Number> number) {
  return number ? Result<Value>(*number) : number.error();
}

Result<Value> to_time(std::string_view text, const datetime::ReadContext& context) {
  using datetime::DateReader;
  static const DateReader milliseconds("UNIX_MS");
  static const std::array formats{DateReader("MMM dd yyyy HH:mm:ss[.SSS][ zzz]"),
                                  DateReader("MMM dd HH:mm:ss[.SSS][ zzz]")};
  datetime::Temporal time;
  for (const DateReader& reader : read_long(text) ? std::span(&milliseconds, 1) : formats) {
    if (reader.read(text, context, time)) return datetime::box(context.arena, time);
  }
  return fail(context.arena, errors::illegal_argument, "Value is not a valid timestamp: {}", text);
}

Result<Value> to_ip(Arena& arena, std::string_view text) {
  const Result<net::IpAddress> address = net::IpAddress::parse(arena, text);
  if (!address)
    return fail_because(address.error(), arena, errors::illegal_argument, "Invalid IP address format");
  if (!text.contains(':')) return text;
  Text canonical(arena);
  address->append_to(canonical);
  return canonical.finish();
}

/// Whether the text is 12 or 16 hexadecimal digits, in groups of `width` with one of `separators` between.
bool is_mac(std::string_view text, std::size_t width, std::string_view separators) {
  std::size_t digits = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool between = at % (width + 1) == width;
    if (between ? !separators.contains(text[at]) : ascii::hex_value(text[at]) < 0) return false;
    if (!between) ++digits;
  }
  return (digits == 12 || digits == 16) && ascii::hex_value(text.back()) >= 0;
}

Result<Value> to_mac(Arena& arena, std::string_view text) {
  if (is_mac(text, 2, ":|-") || is_mac(text, 4, ".")) return text;
  if (!is_mac(text, text.size(), ""))
    return fail(arena, errors::illegal_argument, "Invalid MAC address format");
  Text separated(arena);
  for (std::size_t at = 0; at < text.size(); at += 2) {
    if (at > 0) separated.append(':');
    separated.append(text.substr(at, 2));
  }
  return separated.finish();
}

}  // namespace

Result<Value> convert(std::string_view text, Type type, const datetime::ReadContext& context) {
  switch (type) {
    case Type::int32: return boxed(parse_int(context.arena, text));
    case Type::int64: return boxed(parse_long(context.arena, text));
    case Type::real: return boxed(parse_double(context.arena, text));
    case Type::ip: return to_ip(context.arena, text);
    case Type::mac: return to_mac(context.arena, text);
    case Type::time: return to_time(text, context);
    default: return text;
  }
}

}  // namespace sluice::cef
