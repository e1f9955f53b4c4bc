#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <sluice/document.hpp>

namespace collector {

/// Fills the document for a turn, counted from 1. Throws if it has nothing to give this time.
using Input = std::function<void(sluice::Document& document, std::uint64_t turn)>;

/// By the `type` in its options: http, heartbeat or generator. Throws for bad options.
Input make_input(const nlohmann::json& options);

}  // namespace collector
