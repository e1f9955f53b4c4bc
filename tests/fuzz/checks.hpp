#pragma once

#include <string>
#include <string_view>

#include "sluice/store.hpp"

namespace sluice::fuzz {

/// A fixed clock, and limits so small that every run is quick.
const Settings& settings();

/// Any bytes as a JSON string, with U+FFFD for what is not UTF-8.
std::string quoted(std::string_view bytes);

/// Ends the process unless it holds.
void require(bool holds, std::string_view promise, std::string_view evidence);

/// Runs a document, and requires that whatever comes of it is UTF-8 and reads back as JSON.
void check_run(const Pipeline& pipeline, Document& document);

/// Compiles a definition, with its warnings. Unless it is refused, runs a JSON document through it.
void check_definition(std::string_view definition, std::string_view document);

}  // namespace sluice::fuzz
