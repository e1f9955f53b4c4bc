#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "definition_files/mapped_text.hpp"
#include "sluice/limits.hpp"

// Each format becomes plain JSON, which may yet be malformed. They take UTF-8 with LF, and throw SyntaxError.
namespace sluice {

/// A request of Kibana's console. JSON with no request line before it has no method.
struct ConsoleRequest {
  std::string method{};
  /// Without its first slash.
  std::string path{};
  std::string query{};
  MappedText body{};
};

/// Drops comments, and makes JSON strings of triple-quoted ones.
std::vector<ConsoleRequest> read_console(std::string_view text);
/// Whether a request line or a JSON object comes first, after any comments.
bool starts_as_console(std::string_view text);

MappedText read_yaml(std::string_view text, const Limits& limits);
/// The JSON of a scalar that has no quotes, by YAML 1.2's core schema.
std::string plain_scalar_as_json(std::string_view scalar, std::size_t offset);

std::string json_string(std::string_view text);

}  // namespace sluice
