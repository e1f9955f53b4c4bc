#pragma once

#include <string_view>

#include "net/ip_address.hpp"

namespace sluice::net {

/// A set of addresses: a CIDR range, a single address, or one of the names that network_direction knows, such
/// as `private`.
class Network {
 public:
  static Result<Network> parse(Arena& arena, std::string_view text);

  [[nodiscard]] bool contains(IpAddress address) const {
    return named_ != nullptr ? named_(address) : range_.contains(address);
  }

 private:
  bool (*named_)(IpAddress) = nullptr;
  IpRange range_;
};

}  // namespace sluice::net
