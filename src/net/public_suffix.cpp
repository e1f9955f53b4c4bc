#include "net/public_suffix.hpp"

#include <algorithm>

#include "document/ascii.hpp"

#if SLUICE_WITH_PSL
#include <libpsl.h>
#endif

namespace sluice::net {
namespace {

constexpr auto npos = std::string_view::npos;

/// No rule in the list has more labels.
constexpr int longest_rule = 7;

#if SLUICE_WITH_PSL
bool is_listed(const char* suffix, bool only_private) {
  const int types = (only_private ? PSL_TYPE_PRIVATE : PSL_TYPE_ANY) | PSL_TYPE_NO_STAR_RULE;
  return psl_is_public_suffix2(psl_builtin(), suffix, types) != 0;
}
#else
bool is_listed(const char* /*suffix*/, bool /*only_private*/) { return false; }
#endif

/// A copy that a zero byte follows, as libpsl needs.
std::string_view lower_case_copy(Arena& arena, std::string_view name) {
  char* const copy = arena.allocate(name.size() + 1);
  *std::ranges::transform(name, copy, ascii::to_lower).out = '\0';
  return {copy, name.size()};
}

/// Where the label that ends just before `start` begins.
std::size_t previous_label(std::string_view name, std::size_t start) {
  return name.substr(0, start - 1).rfind('.') + 1;
}

/// Where the longest listed suffix begins, or npos.
std::size_t find_suffix(std::string_view name) {
  std::size_t start = name.size() + 1;
  for (int labels = 0; labels < longest_rule && start > 0; ++labels) start = previous_label(name, start);
  while (name[start] == '.' || !is_listed(name.data() + start, false)) {
    const std::size_t dot = name.find('.', start);
    if (dot == npos) return npos;
    start = dot + 1;
  }
  return start;
}

}  // namespace

bool has_public_suffixes() { return is_listed("com", false); }

std::optional<DomainParts> split_domain(Arena& arena, std::string_view name) {
  const std::string_view lowered = lower_case_copy(arena, name.substr(name.starts_with('.') ? 1 : 0));
  if (lowered.empty() || lowered.ends_with('.') || lowered.contains('\0')) return std::nullopt;
  std::size_t start = find_suffix(lowered);
  if (start == npos) return std::nullopt;
  if (lowered.find('.', start) == npos || !is_listed(lowered.data() + start, true)) {
    if (start == 0) return DomainParts{.top_level_domain = name};
    start = previous_label(lowered, start);
  }
  if (name.starts_with('.')) return std::nullopt;

  // Elasticsearch looks for the lowered domain in the name as written, so capitals there hide the subdomain.
  const std::string_view registered = lowered.substr(start);
  return DomainParts{.subdomain = start > 0 && name.ends_with(registered) ? name.substr(0, start - 1) : "",
                     .registered_domain = registered,
                     .top_level_domain = registered.substr(registered.find('.') + 1)};
}

}  // namespace sluice::net
