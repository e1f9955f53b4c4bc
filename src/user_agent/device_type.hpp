#pragma once

#include <string_view>

#include "user_agent/agent.hpp"

namespace sluice::user_agent {

/// "Robot", "Tablet", "Phone", "Desktop" or "Other", from an agent string and what was recognised in it.
std::string_view device_type(std::string_view text, const Agent& agent);

}  // namespace sluice::user_agent
