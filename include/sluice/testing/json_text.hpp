#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "sluice/json.hpp"

namespace sluice::testing {

/// JSON as a test writes it: as text, as a nlohmann value, or in braces, `{{"status", 200}}`.
struct JsonText {
  JsonText() = default;
  JsonText(const char* json) : text(json) {}
  JsonText(std::string_view json) : text(json) {}
  JsonText(std::string json) : text(std::move(json)) {}
  JsonText(nlohmann::json::initializer_list_t members) : JsonText(nlohmann::json(members)) {}
  template <JsonValue Json>
  JsonText(const Json& json) : text(sluice::detail::text_of(json)) {}

  std::string text = "{}";
};

}  // namespace sluice::testing
