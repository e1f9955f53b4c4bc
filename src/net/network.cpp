#include "net/network.hpp"

#include <utility>

namespace sluice::net {
namespace {

bool in_v4(IpAddress address, std::uint32_t network, unsigned prefix) {
  return IpRange::around(IpAddress::v4(network), prefix).contains(address);
}

/// Compares the first of the eight groups.
bool in_v6(IpAddress address, unsigned group, unsigned mask) {
  return (address.high() >> 48U & mask) == group;
}

bool is_loopback(IpAddress address) { return in_v4(address, 0x7f000000, 8) || address == IpAddress(0, 1); }
bool is_unspecified(IpAddress address) { return address == IpAddress::v4(0) || address == IpAddress(); }
bool is_multicast(IpAddress address) {
  return in_v4(address, 0xe0000000, 4) || in_v6(address, 0xff00, 0xff00);
}
bool is_link_local(IpAddress address) {
  return in_v4(address, 0xa9fe0000, 16) || in_v6(address, 0xfe80, 0xffc0);
}
bool is_link_multicast(IpAddress address) {
  return in_v4(address, 0xe0000000, 24) || in_v6(address, 0xff02, 0xff0f);
}
bool is_interface_multicast(IpAddress address) { return in_v6(address, 0xff01, 0xff0f); }

bool is_private(IpAddress address) {
  return in_v4(address, 0x0a000000, 8) || in_v4(address, 0xac100000, 12) || in_v4(address, 0xc0a80000, 16) ||
         in_v6(address, 0xfd00, 0xff00);
}

bool is_unroutable(IpAddress address) {
  return is_loopback(address) || is_unspecified(address) || is_link_local(address) ||
         address == IpAddress::v4(0xffffffff);
}

bool is_unicast(IpAddress address) { return !is_unroutable(address) && !is_multicast(address); }

bool is_public(IpAddress address) {
  return !is_private(address) && !is_unroutable(address) && !is_link_multicast(address) &&
         !is_interface_multicast(address);
}

constexpr std::pair<std::string_view, bool (*)(IpAddress)> names[] = {
    {"private", is_private},
    {"public", is_public},
    {"loopback", is_loopback},
    {"unspecified", is_unspecified},
    {"unicast", is_unicast},
    {"global_unicast", is_unicast},
    {"link_local_unicast", is_link_local},
    {"multicast", is_multicast},
    {"link_local_multicast", is_link_multicast},
    {"interface_local_multicast", is_interface_multicast},
};

}  // namespace

Result<Network> Network::parse(Arena& arena, std::string_view text) {
  Network network;
  for (const auto& [name, contains] : names) {
    if (name == text) network.named_ = contains;
  }
  if (network.named_ != nullptr) return network;
  const Result<IpRange> range = IpRange::parse(arena, text);
  if (!range) return range.error();
  network.range_ = *range;
  return network;
}

}  // namespace sluice::net
