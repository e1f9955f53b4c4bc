#pragma once

#include <nlohmann/json_fwd.hpp>

namespace sluice {

/// nlohmann::json, nlohmann::ordered_json, or another basic_json.
template <class Json>
concept JsonValue = requires(const Json& json) {
  typename Json::object_t;
  json.dump();
};

}  // namespace sluice
