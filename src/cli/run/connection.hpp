#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace httplib {
class Client;
}

namespace sluice::cli {

/// The `_bulk` endpoint of a cluster, with the environment's credentials. It keeps cpp-httplib, which is slow
/// to compile, in one file.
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

  /// Refuses a bad URL or bad credentials. It connects when first used.
  Connection(std::string_view url, const std::string& authorities_file);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  /// The scheme, the host and the port.
  [[nodiscard]] const std::string& origin() const { return origin_; }
  /// Whether the URL has a path, which may name an index.
  [[nodiscard]] bool has_path() const { return !path_.starts_with("/_bulk"); }

  Answer post(std::string_view body);
  /// For text from the server, which may repeat what it was sent.
  [[nodiscard]] std::string without_secrets(std::string text) const;

 private:
  void read_url(std::string_view url);
  void authorize();

  std::string origin_;
  std::string path_;
  std::vector<std::string> secrets_;
  std::unique_ptr<httplib::Client> client_;
};

}  // namespace sluice::cli
