#include <httplib.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <format>
#include <future>

#include "cli/command_line.hpp"
#include "cli/http/guard.hpp"
#include "cli/http/module.hpp"

namespace sluice::cli {
namespace {

using httplib::ContentReader;
using httplib::Request;
using httplib::Response;

constexpr const char* real_method = ":method";

/// cpp-httplib's requests are its own variables, which it passes as const.
Request& editable(const Request& request) { return const_cast<Request&>(request); }

/// cpp-httplib reads no body of a GET, where Elasticsearch takes one, and routes by regex. So each request
/// goes through it as `POST /`; its target stays as it was sent.
httplib::Server::HandlerResponse route_as_post(const Request& given, Response& /*response*/) {
  Request& request = editable(given);
  request.headers.erase(real_method);
  request.headers.emplace(real_method, std::exchange(request.method, "POST"));
  request.path = "/";
  request.ranges.clear();
  // Newer versions would wait for a body until the client closes.
  if (!has_body(request) && !request.has_header("Content-Length")) request.set_header("Content-Length", "0");
  request.headers.erase("Accept-Encoding");  // its brotli takes a second for each megabyte
  return httplib::Server::HandlerResponse::Unhandled;
}

class RestServer {
 public:
  RestServer(const ServerHandlers& handlers, ServerOptions options)
      : handlers_(handlers), options_(std::move(options)) {
    options_.host_names.push_back(options_.host);
    // Otherwise the unread body of a refused request would be taken for the next request.
    http_.set_keep_alive_max_count(1);
    http_.set_tcp_nodelay(true);
    http_.set_payload_max_length(options_.largest_body);
    http_.set_pre_routing_handler(route_as_post);
    http_.Post("/", [this](const Request& request, Response& response, const ContentReader& read) {
      editable(request).method = request.get_header_value(real_method);
      RestResponse answered = answer(request, read);
      response.status = answered.status;
      response.body = std::move(answered.body);
      response.headers.insert(answered.headers.begin(), answered.headers.end());
    });
  }

  /// Returns its URL.
  std::string bind() {
    // The default, SO_REUSEPORT, would let it share the port of another server.
    http_.set_socket_options([this](socket_t socket) {
      const int on = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
      listener_ = socket;
    });
    const int port =
        options_.port == 0 ? http_.bind_to_any_port(options_.host) : static_cast<int>(options_.port);
    if (options_.port == 0 ? port < 0 : !http_.bind_to_port(options_.host, port))
      throw Refusal(std::format("cannot listen on {}, port {}", options_.host, options_.port));
    ::listen(listener_, SOMAXCONN);  // with its backlog of 5, a burst of clients waits for a second
    const bool is_v6 = options_.host.contains(':');
    return std::format("http://{}:{}", is_v6 ? '[' + options_.host + ']' : options_.host, port);
  }

  /// The signals must be blocked in this thread.
  void run_until(const sigset_t& signals) {
    std::future<bool> listened = std::async(std::launch::async, [this] {
      const bool was_stopped = http_.listen_after_bind();
      if (!was_stopped) kill(getpid(), SIGTERM);
      return was_stopped;
    });
    int signal = 0;
    sigwait(&signals, &signal);
    // stop does nothing before listening has begun.
    while (!http_.is_running() &&
           listened.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    }
    http_.stop();
    if (!listened.get()) throw Refusal("cannot accept further connections");
  }

 private:
  RestResponse answer(const Request& request, const ContentReader& read) {
    if (const std::optional<Rejection> rejection = reject_forgeable(request, options_.host_names))
      return handlers_.refuse(rejection->status, rejection->type, rejection->reason);
    std::string body;
    bool too_large = std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) >
                     options_.largest_body;
    const auto append = [&](const char* bytes, std::size_t count) {
      too_large = too_large || count > options_.largest_body - body.size();
      if (!too_large) body.append(bytes, count);
      return !too_large;
    };
    if (!has_body(request) || read(append)) return handlers_.answer(request.method, request.target, body);
    if (!too_large) return handlers_.refuse(400, "parse_exception", "request body is cut short or corrupt");
    return handlers_.refuse(
        413, "content_too_long_exception",
        std::format("request body is larger than [{}] bytes (--max-body)", options_.largest_body));
  }

  const ServerHandlers& handlers_;
  ServerOptions options_;
  httplib::Server http_;
  socket_t listener_ = INVALID_SOCKET;
};

}  // namespace

void serve(const ServerHandlers& handlers, ServerOptions options) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  RestServer server(handlers, std::move(options));
  handlers.listening(server.bind());
  server.run_until(signals);
}

}  // namespace sluice::cli
