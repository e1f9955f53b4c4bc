#pragma once

#include <string_view>

#include "document/status.hpp"
#include "document/text.hpp"

namespace sluice {

/// Appends the bytes that Elasticsearch hashes for a value: a zero before each key and scalar, numbers in
/// little-endian order at their own width, maps and sets sorted.
Status append_fingerprint_bytes(Text& bytes, Value value);

/// String.compareTo's order, which is that of UTF-16.
bool precedes_in_java(std::string_view a, std::string_view b);

}  // namespace sluice
