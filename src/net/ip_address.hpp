#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

#include "document/status.hpp"

namespace sluice {
class Text;
}

namespace sluice::net {

/// An IPv4 or IPv6 address. As in Java, `::ffff:1.2.3.4` is the IPv4 address 1.2.3.4; it also sorts there.
class IpAddress {
 public:
  constexpr IpAddress() = default;
  constexpr IpAddress(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}
  static constexpr IpAddress v4(std::uint32_t bits) { return {0, v4_prefix << 32U | bits}; }

  /// Reads what Elasticsearch accepts: no leading zeros in IPv4, no brackets; a `%zone` is dropped.
  static std::optional<IpAddress> read(std::string_view text);
  /// The same, failing with Elasticsearch's message.
  static Result<IpAddress> parse(Arena& arena, std::string_view text);

  [[nodiscard]] constexpr bool is_v4() const { return high_ == 0 && low_ >> 32U == v4_prefix; }
  [[nodiscard]] constexpr unsigned bit_count() const { return is_v4() ? 32 : 128; }
  [[nodiscard]] constexpr std::uint64_t high() const { return high_; }
  [[nodiscard]] constexpr std::uint64_t low() const { return low_; }

  /// Writes its 4 or 16 bytes in network order, and returns their end.
  char* write_bytes(char* out) const;
  /// The short form of RFC 5952, which Elasticsearch prints.
  void append_to(Text& text) const;
  /// InetAddress.getHostAddress, which spells out all eight groups of IPv6.
  void append_in_full(Text& text) const;

  // NOLINTNEXTLINE(modernize-use-nullptr): the check misreads the generated code
  friend constexpr auto operator<=>(const IpAddress&, const IpAddress&) = default;

 private:
  static constexpr std::uint64_t v4_prefix = 0xffff;

  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

/// The addresses from `first` to `last`, both included.
struct IpRange {
  IpAddress first;
  IpAddress last;

  /// The network that shares the first `prefix` bits of an address; `prefix` is at most its bit_count.
  static constexpr IpRange around(IpAddress address, unsigned prefix) {
    const auto ones = [](unsigned count) {
      return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
    };
    const unsigned free_bits = address.bit_count() - prefix;
    const std::uint64_t high = free_bits > 64 ? ones(free_bits - 64) : 0;
    const std::uint64_t low = ones(free_bits);
    return {{address.high() & ~high, address.low() & ~low}, {address.high() | high, address.low() | low}};
  }

  /// CIDR notation or a single address, failing with Elasticsearch's messages.
  static Result<IpRange> parse(Arena& arena, std::string_view text);

  [[nodiscard]] constexpr bool contains(IpAddress address) const {
    return first <= address && address <= last;
  }
};

}  // namespace sluice::net
