#include "net/uri_parts.hpp"

#include "document/map.hpp"
#include "net/uri.hpp"
#include "net/url_coding.hpp"

namespace sluice::net {
namespace {

constexpr auto npos = std::string_view::npos;

/// Only for a valid URI, whose escapes are all well formed.
void decode_parts(Arena& arena, Uri& uri) {
  for (Uri::Part* part : {&uri.user_info, &uri.path, &uri.query, &uri.fragment}) {
    if (*part) *part = *percent_decode(arena, **part);
  }
}

Uri::Part extension_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == npos) return std::nullopt;
  const std::string_view name = path.substr(slash);
  const std::size_t dot = name.rfind('.');
  return dot == npos ? std::nullopt : Uri::Part(name.substr(dot + 1));
}

}  // namespace

Result<Value> uri_parts(Arena& arena, std::string_view text) {
  std::optional<Uri> uri = split_uri(text);
  if (!uri) {
    uri = split_url(text);
    if (!uri) return fail(arena, errors::illegal_argument, "unable to parse URI [{}]", text);
  } else if (text.contains('%')) {
    decode_parts(arena, *uri);
  }

  Map* const parts = Map::make(arena, 8);
  const auto add = [parts](std::string_view name, const Uri::Part& part) {
    if (part) parts->add(name, *part);
  };
  add("scheme", uri->scheme);
  add("domain", uri->host);
  if (uri->port >= 0) parts->add("port", uri->port);
  add("path", uri->path);
  add("extension", extension_of(uri->path.value_or("")));
  add("query", uri->query);
  add("fragment", uri->fragment);
  add("user_info", uri->user_info);
  if (const std::size_t colon = uri->user_info.value_or("").find(':'); colon != npos) {
    add("username", uri->user_info->substr(0, colon));
    add("password", uri->user_info->substr(colon + 1));
  }
  return parts;
}

}  // namespace sluice::net
