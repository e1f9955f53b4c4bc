#include <utility>

#include "grok/definitions.hpp"
#include "grok/lines.hpp"
#include "grok/standard/sources.hpp"

namespace sluice::grok {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

void read_source(std::string_view source, PatternSet set, Definitions& entries) {
  std::string of_other_set;
  std::string* current = &of_other_set;
  while (!source.empty()) {
    std::string_view line = take_line(source);
    if (line.empty() || line[0] == '#') continue;
    if (line[0] == ' ') {
      line = without_indent(line);
      line[0] == '+' ? current->append(line.substr(1)) : current->append(" ").append(line);
      continue;
    }
    const std::string_view label = take_word(line);
    const bool is_wanted = !label.ends_with(set == PatternSet::v1 ? "/legacy" : "/v1");
    current = is_wanted ? &entries[std::string(label.substr(0, label.find('/')))] : &of_other_set;
    *current = line;
  }
}

/// `reference` is what lies between the braces.
void append_reference(std::string_view reference, PatternSet set, std::string& out) {
  const bool allows_dash = reference.starts_with('?');
  reference.remove_prefix(allows_dash ? 1 : 0);
  const std::size_t colon = reference.find(':');
  std::string_view capture = colon == nowhere ? "" : reference.substr(colon + 1);
  if (const std::size_t bar = capture.find('|'); bar != nowhere) {
    capture = set == PatternSet::v1 ? capture.substr(bar + 1) : capture.substr(0, bar);
  }
  out.append(allows_dash ? "(?:-|%{" : "%{").append(reference.substr(0, colon));
  out.append(capture.empty() ? "" : ":").append(capture).append(allows_dash ? "})" : "}");
}

void append_as_grok(std::string_view text, const Definitions& entries, PatternSet set, std::string& out) {
  for (std::size_t start = 0; (start = text.find("%{")) != nowhere;) {
    const std::size_t end = text.find('}', start);
    const std::string_view reference = text.substr(start + 2, end - start - 2);
    out += text.substr(0, start);
    text.remove_prefix(end + 1);
    if (reference.starts_with('_')) {
      append_as_grok(entries.at(std::string(reference)), entries, set, out);
    } else {
      append_reference(reference, set, out);
    }
  }
  out += text;
}

Definitions build(PatternSet set) {
  using namespace standard;
  Definitions entries;
  for (const std::string_view source :
       {basics, web_servers, system_logs, applications, firewalls, cisco, network_monitors, nagios, bacula}) {
    read_source(source, set, entries);
  }
  Definitions patterns;
  for (const auto& [name, text] : entries) {
    if (name[0] != '_')
      append_as_grok(text, entries, set, patterns.emplace_hint(patterns.end(), name, "")->second);
  }
  return patterns;
}

}  // namespace

const Definitions& standard_patterns(PatternSet set) {
  if (set == PatternSet::v1) {
    static const Definitions v1 = build(PatternSet::v1);
    return v1;
  }
  static const Definitions legacy = build(PatternSet::legacy);
  return legacy;
}

}  // namespace sluice::grok
