#pragma once

#include <string_view>

#include "sluice/view.hpp"

namespace sluice::io {

/// Empty for a value that is missing or no string.
inline std::string_view text_of(View value) {
  return value.type() == View::Type::string ? value.as_string() : "";
}

}  // namespace sluice::io
