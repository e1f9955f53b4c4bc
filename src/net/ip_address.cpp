#include "net/ip_address.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"

namespace sluice::net {
namespace {

using Groups = std::array<std::uint16_t, 8>;

/// Stops at the end of the text, or at a `%` that a zone follows.
bool at_end(const char* at, const char* end) { return at == end || (*at == '%' && at + 1 != end); }

std::optional<std::uint32_t> read_v4(const char* at, const char* end) {
  std::uint32_t bits = 0;
  for (int index = 0; index < 4; ++index) {
    if (index > 0 && (at == end || *at++ != '.')) return std::nullopt;
    if (at == end || !ascii::is_digit(*at)) return std::nullopt;
    std::uint32_t octet = *at++ - '0';
    while (octet != 0 && octet <= 255 && at != end && ascii::is_digit(*at))
      octet = octet * 10 + (*at++ - '0');
    if (octet > 255) return std::nullopt;
    bits = bits << 8U | octet;
  }
  return at_end(at, end) ? std::optional(bits) : std::nullopt;
}

std::optional<Groups> read_v6(const char* at, const char* end) {
  Groups groups{};
  std::size_t count = 0;
  std::optional<std::size_t> gap;
  while (!at_end(at, end)) {
    if (!gap && end - at >= 2 && at[0] == ':' && at[1] == ':') {
      gap = count;
      at += 2;
      continue;
    }
    if (count == groups.size() || (count != gap.value_or(0) && *at++ != ':')) return std::nullopt;
    const auto [next, error] = std::from_chars(at, end, groups[count++], 16);
    if (error != std::errc{}) return std::nullopt;
    if (next != end && *next == '.') {
      const auto tail = read_v4(at, end);
      if (!tail || count == groups.size()) return std::nullopt;
      groups[count - 1] = static_cast<std::uint16_t>(*tail >> 16U);
      groups[count++] = static_cast<std::uint16_t>(*tail);
      break;
    }
    at = next;
  }
  if (gap.has_value() == (count == groups.size())) return std::nullopt;
  if (gap) std::rotate(groups.begin() + *gap, groups.begin() + count, groups.end());
  return groups;
}

Groups groups_of(const IpAddress& address) {
  Groups groups{};
  for (std::size_t index = 0; index < groups.size(); ++index) {
    groups[index] =
        static_cast<std::uint16_t>((index < 4 ? address.high() : address.low()) >> (48 - 16 * (index % 4)));
  }
  return groups;
}

void append_joined(Text& text, std::span<const std::uint16_t> numbers, char separator, int base) {
  constexpr std::size_t longest = 5;
  char* const start = text.reserve(numbers.size() * longest);
  char* out = start;
  for (const std::uint16_t number : numbers) {
    if (out != start) *out++ = separator;
    out = std::to_chars(out, out + longest - 1, number, base).ptr;
  }
  text.commit(out);
}

}  // namespace

std::optional<IpAddress> IpAddress::read(std::string_view text) {
  const char* const end = text.data() + text.size();
  if (const auto bits = read_v4(text.data(), end)) return v4(*bits);
  const auto groups = read_v6(text.data(), end);
  if (!groups) return std::nullopt;
  IpAddress address;
  for (const std::uint16_t group : *groups) {
    address = {address.high_ << 16U | address.low_ >> 48U, address.low_ << 16U | group};
  }
  return address;
}

Result<IpAddress> IpAddress::parse(Arena& arena, std::string_view text) {
  if (const auto address = read(text)) return *address;
  return fail(arena, errors::illegal_argument, "'{}' is not an IP string literal.", text);
}

char* IpAddress::write_bytes(char* out) const {
  for (unsigned bit = bit_count(); bit > 0;) {
    bit -= 8;
    *out++ = static_cast<char>((bit >= 64 ? high_ : low_) >> (bit % 64));
  }
  return out;
}

void IpAddress::append_in_full(Text& text) const {
  if (!is_v4()) return append_joined(text, groups_of(*this), ':', 16);
  const auto octet = [this](unsigned shift) { return static_cast<std::uint16_t>(low_ >> shift & 0xffU); };
  append_joined(text, std::array{octet(24), octet(16), octet(8), octet(0)}, '.', 10);
}

void IpAddress::append_to(Text& text) const {
  if (is_v4()) return append_in_full(text);
  const Groups groups = groups_of(*this);
  std::size_t gap_end = 0;
  std::size_t gap_size = 0;
  std::size_t zeros = 0;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    zeros = groups[index] == 0 ? zeros + 1 : 0;
    if (zeros > gap_size) {
      gap_size = zeros;
      gap_end = index + 1;
    }
  }
  if (gap_size < 2) return append_in_full(text);
  append_joined(text, std::span(groups).first(gap_end - gap_size), ':', 16);
  text.append("::");
  append_joined(text, std::span(groups).subspan(gap_end), ':', 16);
}

Result<IpRange> IpRange::parse(Arena& arena, std::string_view text) {
  const std::size_t slash = text.find('/');
  const bool has_prefix = slash != std::string_view::npos;
  if (has_prefix && (text.ends_with('/') || text.rfind('/') != slash)) {
    return fail(arena, errors::illegal_argument, "Expected [ip/prefix] but was [{}]", text);
  }
  const std::string_view written = text.substr(0, slash);
  const Result<IpAddress> address = IpAddress::parse(arena, written);
  if (!address) return address.error();
  if (!has_prefix) return IpRange{*address, *address};

  if (address->is_v4() && written.contains(':')) {
    return fail(
        arena, errors::illegal_argument,
        "CIDR notation is not allowed with IPv6-mapped IPv4 address [{} as it introduces ambiguity as to "
        "whether the prefix length should be interpreted as a v4 prefix length or a v6 prefix length",
        written);
  }
  const Result<std::int32_t> prefix = parse_int(arena, text.substr(slash + 1));
  if (!prefix) return prefix.error();
  if (static_cast<unsigned>(*prefix) > address->bit_count()) {
    return fail(arena, errors::illegal_argument,
                "Illegal prefix length [{}] in [{}]. Must be 0-32 for IPv4 ranges, 0-128 for IPv6 ranges",
                *prefix, text);
  }
  return around(*address, static_cast<unsigned>(*prefix));
}

}  // namespace sluice::net
