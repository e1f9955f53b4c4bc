#include "regex/named_sets.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "document/ascii.hpp"

namespace sluice::regex {
namespace {

using namespace std::string_view_literals;

struct NamedSet {
  std::string_view name;
  std::string_view ascii_bounds;
  std::string_view wide_class;
};

constexpr auto posix_sets = std::to_array<NamedSet>({
    {"alnum", "09AZaz", R"(\p{Alphabetic}\p{Nd})"},
    {"alpha", "AZaz", R"(\p{Alphabetic})"},
    {"ascii", "\0\x7f"sv, ""},
    {"blank", "\t\t  ", R"(\p{Zs})"},
    {"cntrl", "\0\x1f\x7f\x7f"sv, R"(\p{Cc})"},
    {"digit", "09", R"(\p{Nd})"},
    {"graph", "!~", R"(^\p{White_Space}\p{Cc}\p{Cn})"},
    {"lower", "az", R"(\p{Lowercase})"},
    {"print", " ~", R"(^\p{Zl}\p{Zp}\p{Cc}\p{Cn})"},
    {"punct", "!/:@[`{~", R"(\p{P})"},
    {"space", "\t\r  ", R"(\p{White_Space})"},
    {"upper", "AZ", R"(\p{Uppercase})"},
    {"word", "09AZ__az", R"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc})"},
    {"xdigit", "09AFaf", ""},
});

/// Names of Java's that PCRE2 lacks or spells otherwise.
constexpr auto java_sets = std::to_array<NamedSet>({
    {"assigned", "\0\x7f"sv, R"(\P{Cn})"},
    {"control", "\0\x1f\x7f\x7f"sv, R"(\p{Cc})"},
    {"l1", "\0\x7f"sv, R"(\x{80}-\x{ff})"},
    {"lc", "AZaz", R"(\p{L&})"},
    {"ld", "09AZaz", R"(\p{L}\p{Nd})"},
    {"letter", "AZaz", R"(\p{L})"},
    {"punctuation", "!#%*,/:;?@[]__{{}}", R"(\p{P})"},
    {"titlecase", "", R"(\p{Lt})"},
    {"inbasiclatin", "\0\x7f"sv, ""},
    {"inlatin1supplement", "", R"(\x{80}-\x{ff})"},
    {"incombiningdiacriticalmarks", "", R"(\x{300}-\x{36f})"},
    {"ingreek", "", R"(\x{370}-\x{3ff})"},
    {"incyrillic", "", R"(\x{400}-\x{4ff})"},
    {"inhebrew", "", R"(\x{590}-\x{5ff})"},
    {"inarabic", "", R"(\x{600}-\x{6ff})"},
    {"inhiragana", "", R"(\x{3040}-\x{309f})"},
    {"inkatakana", "", R"(\x{30a0}-\x{30ff})"},
    {"incjkunifiedideographs", "", R"(\x{4e00}-\x{9fff})"},
    {"javaalphabetic", "AZaz", R"(\p{Alphabetic})"},
    {"javadigit", "09", R"(\p{Nd})"},
    {"javaisocontrol", "\0\x1f\x7f\x7f"sv, R"(\p{Cc})"},
    {"javaletter", "AZaz", R"(\p{L})"},
    {"javaletterordigit", "09AZaz", R"(\p{L}\p{Nd})"},
    {"javalowercase", "az", R"(\p{Lowercase})"},
    {"javaspacechar", "  ", R"(\p{Z})"},
    {"javauppercase", "AZ", R"(\p{Uppercase})"},
    {"javawhitespace", "\t\r\x1c ",
     R"(\x{1680}\x{2000}-\x{2006}\x{2008}-\x{200a}\x{2028}\x{2029}\x{205f}\x{3000})"},
});

template <std::size_t size>
std::optional<CharSet> find_set(const std::array<NamedSet, size>& sets, std::string_view name,
                                bool beyond_ascii) {
  const auto found = std::ranges::find(sets, name, &NamedSet::name);
  if (found == sets.end()) return std::nullopt;
  return CharSet::of(found->ascii_bounds, beyond_ascii ? found->wide_class : "");
}

/// Unicode's loose matching: case, spaces, hyphens and underscores do not count.
std::string loose_name(std::string_view name) {
  std::string loose;
  for (const char letter : name) {
    if (letter == ' ' || letter == '-' || letter == '_') continue;
    loose += ascii::to_lower(letter);
  }
  return loose;
}

std::optional<CharSet> unicode_property(const std::string& name) {
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) return std::nullopt;
  // By itself, a script's name would also take in the characters that the script merely borrows.
  if (auto script = CharSet::of_unicode_class("\\p{sc:" + name + "}")) return script;
  return CharSet::of_unicode_class("\\p{" + name + "}");
}

}  // namespace

std::optional<CharSet> posix_set(std::string_view name, bool beyond_ascii) {
  return find_set(posix_sets, name, beyond_ascii);
}

std::optional<CharSet> shorthand_set(char letter, Dialect dialect, bool beyond_ascii) {
  const bool java = dialect == Dialect::java;
  std::optional<CharSet> set;
  switch (letter | ' ') {
    case 'd': set = posix_set("digit", beyond_ascii); break;
    case 's': set = posix_set("space", beyond_ascii); break;
    case 'w': set = posix_set("word", beyond_ascii); break;
    case 'h': set = java ? CharSet::of("\t\t  ", R"(\h)") : posix_set("xdigit", false); break;
    case 'v': set = java ? std::optional(CharSet::of("\n\r", R"(\v)")) : std::nullopt; break;
    default: break;
  }
  return set && letter < 'a' ? ~*set : set;
}

std::optional<CharSet> property_set(std::string_view name, Dialect dialect, bool beyond_ascii) {
  std::string loose = loose_name(name);
  if (dialect == Dialect::ruby) {
    beyond_ascii = true;
  } else if (const std::size_t equals = loose.find('='); equals != std::string::npos) {
    const bool is_block = loose.starts_with("blk=") || loose.starts_with("block=");
    loose.replace(0, equals + 1, is_block ? "in" : "");
  } else if (name.starts_with("Is")) {
    loose.erase(0, 2);
    beyond_ascii = true;
  }
  // As a Unicode property, it leaves out symbols such as $ and +.
  if (loose == "punct" && beyond_ascii) loose = "punctuation";
  if (loose == "all") return ~CharSet();
  if (auto set = posix_set(loose, beyond_ascii)) return set;
  if (auto set = find_set(java_sets, loose, true)) return set;
  return unicode_property(loose);
}

}  // namespace sluice::regex
