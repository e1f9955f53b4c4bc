#pragma once

#include <span>

#include "painless/binding/class.hpp"

namespace sluice::painless::collections {

std::span<const Class> function_classes();

}  // namespace sluice::painless::collections
