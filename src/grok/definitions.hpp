#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace sluice::grok {

/// Patterns by name.
using Definitions = std::map<std::string, std::string, std::less<>>;

/// The legacy set, or the one whose fields follow the Elastic Common Schema.
enum class PatternSet : std::uint8_t { legacy, v1 };

/// Built on first use; any thread may ask.
const Definitions& standard_patterns(PatternSet set);

/// Reads a file in Logstash's format: on each line a name, white space and a pattern, or a comment that
/// starts with #. Field references such as [http][version] become http.version. Throws SyntaxError.
Definitions read_pattern_file(std::string_view text);

}  // namespace sluice::grok
