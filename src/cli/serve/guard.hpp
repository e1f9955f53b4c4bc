#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sluice/rest.hpp"

namespace httplib {
struct Request;
}

namespace sluice::cli {

[[nodiscard]] bool has_body(const httplib::Request& request);

/// The refusal of a request that a web page could have made a browser send, judged by its headers alone.
/// `host_names` are those by which the server may be called, besides localhost and any IP address.
[[nodiscard]] std::optional<RestResponse> refuse_forgeable(const httplib::Request& request,
                                                           const std::vector<std::string>& host_names);

}  // namespace sluice::cli
