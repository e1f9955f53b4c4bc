#include "inputs.hpp"

#include <httplib.h>

#include <chrono>
#include <ctime>
#include <nlohmann/json.hpp>

namespace collector {
namespace {

using nlohmann::json;
using sluice::Document;

/// The response's body is the `message`, and its metadata is in `http`.
Input http_poller(const json& options) {
  const std::string server = options.at("server");
  const auto client = std::make_shared<httplib::Client>(server);
  const std::chrono::seconds timeout(options.value("timeout_seconds", 10));
  client->set_connection_timeout(timeout);
  client->set_read_timeout(timeout);

  httplib::Request request;
  request.method = options.value("method", "GET");
  request.path = options.value("path", "/");
  if (options.contains("body")) request.body = options["body"].dump();
  for (const auto& header : options.value("headers", std::map<std::string, std::string>()))
    request.headers.insert(header);

  return [=](Document& document, std::uint64_t /*turn*/) {
    const auto start = std::chrono::steady_clock::now();
    const httplib::Result response = client->send(request);
    if (!response) throw std::runtime_error("cannot poll " + server + ": " + to_string(response.error()));
    const std::map<std::string, std::string> headers(response->headers.begin(), response->headers.end());
    document.fill_message(response->body)
        .set("http.url", server + request.path)
        .set("http.status", response->status)
        .set("http.took_ms", (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(1))
        .set_json("http.headers", json(headers).dump(-1, ' ', false, json::error_handler_t::replace));
  };
}

/// Its `message` is "epoch", "sequence", or any other text, which is then given as it is.
Input heartbeat(const json& options) {
  return [message = options.value("message", "ok")](Document& document, std::uint64_t turn) {
    document.clear();
    if (message == "epoch") {
      document.set("clock", std::time(nullptr));
    } else if (message == "sequence") {
      document.set("clock", turn);
    } else {
      document.set("message", message);
    }
  };
}

/// Goes round its `lines`.
Input generator(const json& options) {
  const auto lines = options.at("lines").get<std::vector<std::string>>();
  if (lines.empty()) throw std::invalid_argument("a generator needs lines");
  return [lines](Document& document, std::uint64_t turn) {
    document.fill_message(lines[(turn - 1) % lines.size()]).set("sequence", turn);
  };
}

}  // namespace

Input make_input(const json& options) {
  const std::string type = options.at("type");
  if (type == "http") return http_poller(options);
  if (type == "heartbeat") return heartbeat(options);
  if (type == "generator") return generator(options);
  throw std::invalid_argument("no input has the type [" + type + "]");
}

}  // namespace collector
