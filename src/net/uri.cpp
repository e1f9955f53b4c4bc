#include "net/uri.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"
#include "net/ip_address.hpp"

namespace sluice::net {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr ascii::Set scheme_characters = ascii::alphanumerics.with("+-.");
constexpr ascii::Set label_characters = ascii::alphanumerics.with("-");
constexpr ascii::Set zone_characters = ascii::alphanumerics.with("_.");
constexpr ascii::Set user_characters = ascii::alphanumerics.with("_-!.~'()*;:&=+$,");
constexpr ascii::Set registry_characters = user_characters.with("@");
constexpr ascii::Set path_characters = registry_characters.with("/");
constexpr ascii::Set query_characters = path_characters.with("?[]");

/// Neither a control character nor a space of any kind.
bool is_visible(char32_t c) {
  static constexpr std::u32string_view spaces = U"\u1680\u2028\u2029\u202f\u205f\u3000";
  return c > 0xa0 && (c < 0x2000 || c > 0x200a) && !spaces.contains(c);
}

/// Whether the text holds only those characters, escapes and visible characters beyond ASCII.
bool is_made_of(const ascii::Set& allowed, std::string_view text) {
  for (std::size_t at = allowed.skip(text); at < text.size(); at = allowed.skip(text, at)) {
    if (text[at] == '%' && ascii::hex_byte(text.substr(at + 1)) >= 0) {
      at += 3;
    } else if (!is_visible(utf8::next(text, at))) {
      return false;
    }
  }
  return true;
}

/// Removes the first `separator` and all after it, and returns the latter.
Uri::Part cut_after(std::string_view& text, char separator) {
  const std::size_t at = text.find(separator);
  if (at == npos) return std::nullopt;
  const std::string_view tail = text.substr(at + 1);
  text = text.substr(0, at);
  return tail;
}

/// Removes all up to the first `separator` and that too, and returns the former.
Uri::Part cut_before(std::string_view& text, char separator) {
  std::string_view head = text;
  const Uri::Part tail = cut_after(head, separator);
  text = tail.value_or(text);
  return tail ? Uri::Part(head) : std::nullopt;
}

/// Removes a leading `//authority` from text that has no query or fragment.
std::string_view cut_authority(std::string_view& text) {
  const std::string_view authority = text.substr(2, std::min(text.find('/', 2), text.size()) - 2);
  text.remove_prefix(2 + authority.size());
  return authority;
}

bool is_bracketed_address(std::string_view host) {
  if (!host.starts_with('[') || !host.ends_with(']')) return false;
  host = host.substr(1, host.size() - 2);
  const Uri::Part zone = cut_after(host, '%');
  return host.contains(':') && IpAddress::read(host) &&
         (!zone || (!zone->empty() && zone_characters.contains_all(*zone)));
}

/// Unlike IpAddress, this allows leading zeros.
bool is_dotted_quad(std::string_view host) {
  const auto is_octet = [](Uri::Part digits) {
    return digits && ascii::digits.contains_all(*digits) && read_long(*digits).value_or(256) < 256;
  };
  for (int index = 0; index < 3; ++index) {
    if (!is_octet(cut_before(host, '.'))) return false;
  }
  return is_octet(host);
}

bool is_host_name(std::string_view host) {
  const auto is_label = [](std::string_view label) {
    return !label.empty() && label.front() != '-' && label.back() != '-' &&
           label_characters.contains_all(label);
  };
  if (host.ends_with('.')) host.remove_suffix(1);
  bool alone = true;
  for (; const Uri::Part label = cut_before(host, '.'); alone = false) {
    if (!is_label(*label)) return false;
  }
  return is_label(host) && (alone || ascii::is_letter(host.front()));
}

/// Splits `user@host:port`, checking only that the port is a number.
bool split_server(std::string_view server, Uri& uri) {
  uri.user_info = cut_before(server, '@');
  const std::size_t colon = server.find(':', server.starts_with('[') ? server.find(']') : 0);
  uri.host = server.substr(0, colon);
  if (colon == npos || colon + 1 == server.size()) return true;
  const std::int64_t port = read_long(server.substr(colon + 1)).value_or(-2);
  uri.port = static_cast<std::int32_t>(port);
  return port >= -1 && port <= std::numeric_limits<std::int32_t>::max();
}

bool split_strict_server(std::string_view server, Uri& uri) {
  if (!split_server(server, uri) || !is_made_of(user_characters, uri.user_info.value_or(""))) return false;
  const std::string_view host = *uri.host;
  const auto port_start = static_cast<std::size_t>(host.data() + host.size() - server.data()) + 1;
  return ascii::digits.skip(server, port_start) >= server.size() &&
         (is_host_name(host) || is_dotted_quad(host) || is_bracketed_address(host));
}

bool split_lenient_server(std::string_view server, Uri& uri) {
  const auto lacks = [](std::string_view text, std::string_view banned) {
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
    return text.find_first_of(banned) == npos && std::ranges::none_of(text, is_control);
  };
  if (server.find('@') != server.rfind('@')) return lacks(server, "\\");  // and Java finds no host
  return split_server(server, uri) && lacks(uri.user_info.value_or(""), "[\\]") &&
         (is_bracketed_address(*uri.host) || lacks(*uri.host, " \"<>[\\]^`{|}"));
}

}  // namespace

std::optional<Uri> split_uri(std::string_view text) {
  Uri uri;
  uri.fragment = cut_after(text, '#');
  if (uri.fragment && !is_made_of(query_characters, *uri.fragment)) return std::nullopt;

  const auto* const delimiter =
      std::ranges::find_if(text, [](char c) { return c == ':' || c == '/' || c == '?'; });
  if (delimiter != text.end() && *delimiter == ':') {
    if (!ascii::is_letter(text.front())) return std::nullopt;
    uri.scheme = cut_before(text, ':');
    if (text.empty() || !scheme_characters.contains_all(*uri.scheme)) return std::nullopt;
    if (text.front() != '/') return is_made_of(query_characters, text) ? std::optional(uri) : std::nullopt;
  }

  uri.query = cut_after(text, '?');
  if (uri.query && !is_made_of(query_characters, *uri.query)) return std::nullopt;
  if (text.starts_with("//")) {
    if (text.size() == 2 && !uri.query && !uri.fragment) return std::nullopt;
    if (const std::string_view authority = cut_authority(text); !split_strict_server(authority, uri)) {
      if (!is_made_of(registry_characters, authority)) return std::nullopt;
      uri = {.scheme = uri.scheme, .query = uri.query, .fragment = uri.fragment};
    }
  }
  uri.path = text;
  return is_made_of(path_characters, text) ? std::optional(uri) : std::nullopt;
}

std::optional<Uri> split_url(std::string_view text) {
  static constexpr std::array<std::string_view, 7> schemes{"http",   "https", "ftp", "file",
                                                           "mailto", "jar",   "jrt"};
  text = java_trim(text);
  if (ascii::equal_ignoring_case(text.substr(0, 4), "url:")) text.remove_prefix(4);
  const std::string_view written = cut_before(text, ':').value_or("");
  const auto* const scheme = std::ranges::find_if(
      schemes, [written](std::string_view known) { return ascii::equal_ignoring_case(known, written); });
  if (scheme == schemes.end()) return std::nullopt;

  Uri url{.scheme = *scheme, .host = ""};
  url.fragment = cut_after(text, '#');
  if (*scheme == "mailto") {
    if (text.empty()) return std::nullopt;
    url.fragment.reset();
  }
  const bool has_server = *scheme != "mailto" && *scheme != "jar";
  if (*scheme == "jar" && !text.contains("!/")) return std::nullopt;
  url.query = cut_after(text, '?');
  if (has_server && text.starts_with("//") && !text.starts_with("////")) {
    if (!split_lenient_server(cut_authority(text), url)) return std::nullopt;
  }
  url.path = text;
  return url;
}

}  // namespace sluice::net
