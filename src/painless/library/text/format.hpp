#pragma once

#include <span>
#include <string_view>

#include "painless/binding/context.hpp"
#include "painless/library/text/locale.hpp"

namespace sluice::painless {

/// String.format.
Result<std::string_view> format_text(Context& context, const Locale& locale, std::string_view pattern,
                                     std::span<const Value> arguments);

}  // namespace sluice::painless
