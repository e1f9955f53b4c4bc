#include "cli/http/guard.hpp"

#include <arpa/inet.h>
#include <httplib.h>
#include <strings.h>

#include <algorithm>

namespace sluice::cli {
namespace {

bool same_name(const std::string& a, const std::string& b) { return strcasecmp(a.c_str(), b.c_str()) == 0; }

/// A page whose own name has been made to resolve to this server (DNS rebinding) still sends that name.
bool is_known_host(const std::string& host, const std::vector<std::string>& names) {
  in6_addr address{};
  if (host.starts_with('['))
    return inet_pton(AF_INET6, host.substr(1, host.find(']') - 1).c_str(), &address) == 1;
  const std::string name = host.substr(0, host.find(':'));
  return inet_pton(AF_INET, name.c_str(), &address) == 1 || same_name(name, "localhost") ||
         std::ranges::any_of(names, [&](const std::string& known) { return same_name(name, known); });
}

/// No form can send these, and a script needs the server's consent first.
bool is_json(const std::string& content_type) {
  const std::string media_type = content_type.substr(0, content_type.find_first_of("; "));
  return same_name(media_type, "application/json") ||
         same_name(media_type, "application/vnd.elasticsearch+json");
}

Rejection forbidden(const std::string& reason) { return {403, "security_exception", reason}; }

}  // namespace

bool has_body(const httplib::Request& request) {
  return request.has_header("Transfer-Encoding") ||
         request.get_header_value("Content-Length").find_first_not_of('0') != std::string::npos;
}

std::optional<Rejection> reject_forgeable(const httplib::Request& request,
                                          const std::vector<std::string>& host_names) {
  if (const std::string host = request.get_header_value("Host"); !is_known_host(host, host_names))
    return forbidden("Host header [" + host + "] is not a name of this server; add it with --allow-host");
  // "none" is an address that the user typed.
  if (request.has_header("Origin") ||
      (request.has_header("Sec-Fetch-Site") && request.get_header_value("Sec-Fetch-Site") != "none"))
    return forbidden("requests from web pages are not allowed");
  if (const std::string type = request.get_header_value("Content-Type");
      has_body(request) && !is_json(type)) {
    return Rejection{406, "media_type_header_exception",
                     "Content-Type header [" + type + "] is not supported; use application/json"};
  }
  return std::nullopt;
}

}  // namespace sluice::cli
