#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sluice/store.hpp"

namespace sluice::cli {

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// Zero for any free one.
  std::size_t port = 9200;
  /// In bytes, once it is decompressed.
  std::size_t largest_body = 100 * Limits::mebibyte;
  std::vector<std::string> host_names;
};

/// Prints its URL, and answers requests until SIGINT or SIGTERM. Those under way are finished first.
/// Throws Refusal if it cannot listen.
void serve(Store store, ServerOptions options);

}  // namespace sluice::cli
