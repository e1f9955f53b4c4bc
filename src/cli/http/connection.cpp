#include <httplib.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "cli/command_line.hpp"
#include "cli/http/module.hpp"

namespace sluice::cli {
namespace {

using Fault = Connection::Answer::Fault;

/// Longer than the minute for which a cluster waits for a missing shard.
constexpr time_t seconds_to_answer = 90;
constexpr time_t seconds_to_connect = 10;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_visible(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte <= '~'; });
}

/// Zero for any other text.
unsigned whole_number(std::string_view text) {
  unsigned number = 0;
  return std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size()
             ? number
             : 0;
}

bool is_authority(std::string_view text) {
  const std::size_t colon = text.find(':', text.starts_with('[') ? text.find(']') : 0);
  const unsigned port = colon == std::string_view::npos ? 80 : whole_number(text.substr(colon + 1));
  return !text.empty() && colon != 0 && port > 0 && port < 65536;
}

Connection::Answer describe(httplib::Error error) {
  // Only newer versions have an enumerator for a wrong name.
  if (httplib::to_string(error).contains("hostname verification"))
    error = httplib::Error::SSLServerVerification;
  switch (error) {
    case httplib::Error::Connection: return {Fault::not_sent, 0, "cannot connect"};
    case httplib::Error::ConnectionTimeout: return {Fault::not_sent, 0, "connecting timed out"};
    case httplib::Error::SSLConnection: return {Fault::not_sent, 0, "the TLS handshake failed"};
    case httplib::Error::SSLLoadingCerts: return {Fault::untrusted, 0, "--ca-file holds no PEM certificate"};
    case httplib::Error::SSLServerVerification:
      return {Fault::untrusted, 0,
              "its TLS certificate is not trusted, or is for another name; --ca-file names its authority"};
    default: return {Fault::lost, 0, "the connection was lost, or timed out"};
  }
}

class HttpConnection final : public Connection {
 public:
  HttpConnection(std::string_view url, const std::string& authorities_file);

  [[nodiscard]] const std::string& origin() const override { return origin_; }
  [[nodiscard]] bool has_path() const override { return !path_.starts_with("/_bulk"); }
  Answer post(std::string_view body) override;
  [[nodiscard]] std::string without_secrets(std::string text) const override;

 private:
  void read_url(std::string_view url);
  void authorize();

  std::string origin_;
  std::string path_;
  std::vector<std::string> secrets_;
  std::unique_ptr<httplib::Client> client_;
};

HttpConnection::HttpConnection(std::string_view url, const std::string& authorities_file) {
  read_url(url);
  client_ = std::make_unique<httplib::Client>(origin_);
  client_->set_keep_alive(true);
  client_->set_tcp_nodelay(true);
  client_->set_connection_timeout(seconds_to_connect);
  client_->set_read_timeout(seconds_to_answer);
  client_->set_write_timeout(seconds_to_answer);
#ifdef CPPHTTPLIB_OPENSSL_SUPPORT
  client_->enable_server_certificate_verification(true);
  if (!authorities_file.empty()) client_->set_ca_cert_path(authorities_file);
#else
  if (!authorities_file.empty()) throw Refusal("--ca-file needs a cpp-httplib that is built with OpenSSL");
#endif
  authorize();
}

/// Its messages do not repeat the URL, which may hold a password.
void HttpConnection::read_url(std::string_view url) {
  if (url.contains('@')) {
    throw Refusal(
        "--to takes no credentials in its URL; set SLUICE_USERNAME and SLUICE_PASSWORD, or SLUICE_API_KEY");
  }
  const bool is_http = (url.starts_with("http://") || url.starts_with("https://")) && is_visible(url);
  const std::size_t host = is_http ? url.find("//") + 2 : 0;
  const std::size_t query = std::min(url.find('?'), url.size());
  const std::size_t path = std::min(url.find('/', host), query);
  if (!is_http || !is_authority(url.substr(host, path - host)))
    throw Refusal("--to needs a URL such as https://localhost:9200");
  origin_ = url.substr(0, path);
  path_ = url.substr(path, query - path);
  if (path_.ends_with('/')) path_.pop_back();
  if (!path_.ends_with("/_bulk")) path_ += "/_bulk";
  path_ += url.substr(query);
}

void HttpConnection::authorize() {
  const std::string key = variable("SLUICE_API_KEY");
  const std::string user = variable("SLUICE_USERNAME");
  const std::string password = variable("SLUICE_PASSWORD");
  if (!key.empty() && !user.empty()) throw Refusal("set SLUICE_API_KEY or SLUICE_USERNAME, not both");
  if (user.empty() != password.empty()) throw Refusal("set both SLUICE_USERNAME and SLUICE_PASSWORD");
  if (!is_visible(key))
    throw Refusal("SLUICE_API_KEY must be the encoded key alone, without spaces or line ends");
  if (key.empty() && user.empty()) return;
  const std::string header =
      user.empty() ? "ApiKey " + key : httplib::make_basic_authentication_header(user, password).second;
  client_->set_default_headers({{"Authorization", header}});
  secrets_ = {header.substr(header.find(' ') + 1)};
  if (!password.empty()) secrets_.push_back(password);
}

Connection::Answer HttpConnection::post(std::string_view body) {
  httplib::Result result = client_->Post(path_, body.data(), body.size(), "application/x-ndjson");
  if (!result) return describe(result.error());
  return {.status = result->status,
          .body = std::move(result->body),
          .retry_after = std::chrono::seconds(whole_number(result->get_header_value("Retry-After")))};
}

std::string HttpConnection::without_secrets(std::string text) const {
  constexpr std::string_view mask = "***";
  for (const std::string& secret : secrets_) {
    for (std::size_t at = 0; (at = text.find(secret, at)) != std::string::npos; at += mask.size())
      text.replace(at, secret.size(), mask);
  }
  return text;
}

}  // namespace

std::unique_ptr<Connection> connect_to_cluster(std::string_view url, const std::string& authorities_file) {
  return std::make_unique<HttpConnection>(url, authorities_file);
}

}  // namespace sluice::cli
