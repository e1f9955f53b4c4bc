#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/rest.hpp"

// cpp-httplib and OpenSSL take longer to load than all the rest of the program. So they lie in a module,
// built from cli/http, that only `serve` and `--to` load. It calls nothing of the program's but what it is
// handed.
namespace sluice::cli {

/// The `_bulk` endpoint of a cluster, with the environment's credentials.
class Connection {
 public:
  struct Answer {
    enum class Fault { none, not_sent, lost, untrusted };

    Fault fault = Fault::none;
    int status = 0;
    /// The response, or the fault in words.
    std::string body{};
    std::chrono::seconds retry_after{};
  };

  virtual ~Connection() = default;

  /// The scheme, the host and the port.
  [[nodiscard]] virtual const std::string& origin() const = 0;
  /// Whether the URL has a path, which may name an index.
  [[nodiscard]] virtual bool has_path() const = 0;

  virtual Answer post(std::string_view body) = 0;
  /// For text from the server, which may repeat what it was sent.
  [[nodiscard]] virtual std::string without_secrets(std::string text) const = 0;
};

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// Zero for any free one.
  std::size_t port = 9200;
  /// In bytes, once it is decompressed.
  std::size_t largest_body = 100 * Limits::mebibyte;
  std::vector<std::string> host_names;
};

struct ServerHandlers {
  std::function<void(const std::string& url)> listening;
  std::function<RestResponse(std::string_view method, std::string_view target, std::string_view body)> answer;
  std::function<RestResponse(int status, std::string_view type, std::string_view reason)> refuse;
};

struct HttpModule {
  /// Refuses a bad URL or bad credentials. It connects when first used.
  std::unique_ptr<Connection> (*connect)(std::string_view url, const std::string& authorities_file);
  /// Answers requests until SIGINT or SIGTERM. Those under way are finished first. Throws Refusal if it
  /// cannot listen.
  void (*serve)(const ServerHandlers& handlers, ServerOptions options);
};

/// Throws Refusal if the module is missing.
const HttpModule& load_http_module();

}  // namespace sluice::cli
