#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sluice::net {

/// The parts of a URI, as views of its text, with their escapes intact.
struct Uri {
  using Part = std::optional<std::string_view>;

  Part scheme = {};
  Part user_info = {};
  Part host = {};
  std::int32_t port = -1;
  Part path = {};
  Part query = {};
  Part fragment = {};
};

/// As java.net.URI reads it: RFC 2396, with visible characters beyond ASCII allowed too. An authority that
/// names no server, such as `a_b`, leaves no host, and an opaque URI, such as `urn:x`, no path.
std::optional<Uri> split_uri(std::string_view text);

/// As java.net.URL reads it: nearly any text, after a scheme that Java has a handler for.
std::optional<Uri> split_url(std::string_view text);

}  // namespace sluice::net
