#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sluice/store.hpp"

namespace sluice {

struct SLUICE_API RestResponse {
  /// An error in Elasticsearch's form, for a host's own refusals.
  [[nodiscard]] static RestResponse error(int status, std::string_view type, std::string_view reason);

  int status = 200;
  /// JSON; empty for HEAD.
  std::string body{};
  /// To be sent as they are. Elasticsearch's clients refuse an answer that lacks the second.
  std::vector<std::pair<std::string, std::string>> headers{{"Content-Type", "application/json"},
                                                           {"X-Elastic-Product", "Elasticsearch"}};
};

/// Answers a request of Elasticsearch's ingest API, for a host to mount in its HTTP server. `target` is the
/// path and the query as they were sent, still percent-encoded. docs/rest.md lists the routes.
///
/// Any number of threads may call it on one store. A bad request is an answer, not an exception.
/// Whoever can reach it can change the store: authentication, and a cap on bodies, are up to the host.
[[nodiscard]] SLUICE_API RestResponse handle_rest(Store& store, std::string_view method,
                                                  std::string_view target, std::string_view body = {});

}  // namespace sluice
