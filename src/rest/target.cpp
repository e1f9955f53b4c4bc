#include "rest/target.hpp"

#include <algorithm>
#include <format>

#include "document/syntax_error.hpp"
#include "document/utf8.hpp"
#include "net/url_coding.hpp"
#include "rest/errors.hpp"

namespace sluice::rest {
namespace {

template <auto Decode>
std::string decoded(std::string_view text) {
  Arena arena;
  const Result<std::string_view> result = Decode(arena, utf8::repair(arena, text));
  if (!result) throw Rejection(illegal_argument, std::format("invalid escape sequence in [{}]", text));
  return std::string(*result);
}

}  // namespace

std::vector<std::string_view> pieces(std::string_view text, char separator) {
  std::vector<std::string_view> found;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    if (end > start) found.push_back(text.substr(start, end - start));
  }
  return found;
}

Target::Target(std::string_view text) : path_(text.substr(0, text.find('?'))) {
  for (const std::string_view segment : pieces(path_, '/'))
    segments_.push_back(decoded<net::percent_decode>(segment));
  for (const std::string_view pair : pieces(text.substr(std::min(path_.size() + 1, text.size())), '&')) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    parameters_[decoded<net::url_decode>(pair.substr(0, equals))] =
        decoded<net::url_decode>(pair.substr(std::min(equals + 1, pair.size())));
  }
}

std::optional<std::string_view> Target::parameter(std::string_view name) const {
  const auto found = parameters_.find(name);
  if (found == parameters_.end()) return std::nullopt;
  return found->second;
}

bool Target::flag(std::string_view name) const {
  const std::string_view value = parameter(name).value_or("false");
  if (!value.empty() && value != "true" && value != "false") {
    throw Rejection(illegal_argument,
                    std::format("Failed to parse value [{}] as only [true] or [false] are allowed.", value));
  }
  return value != "false";
}

void Target::allow_only(std::span<const std::string_view> names) const {
  std::string unknown;
  std::size_t count = 0;
  for (const auto& [name, value] : parameters_) {
    if (std::ranges::contains(names, name)) continue;
    unknown += std::format("{}[{}]", count++ == 0 ? "" : ", ", name);
    if (const std::string hint = did_you_mean(name, names); !hint.empty()) unknown += " ->" + hint.substr(1);
  }
  if (count == 0) return;
  throw Rejection(illegal_argument, std::format("request [{}] contains unrecognized parameter{}: {}", path_,
                                                count == 1 ? "" : "s", unknown));
}

}  // namespace sluice::rest
