#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace httplib {
struct Request;
}

namespace sluice::cli {

struct Rejection {
  int status;
  std::string_view type;
  std::string reason;
};

[[nodiscard]] bool has_body(const httplib::Request& request);

/// Rejects a request that a web page could have made a browser send, judged by its headers alone.
/// `host_names` are those by which the server may be called, besides localhost and any IP address.
[[nodiscard]] std::optional<Rejection> reject_forgeable(const httplib::Request& request,
                                                        const std::vector<std::string>& host_names);

}  // namespace sluice::cli
