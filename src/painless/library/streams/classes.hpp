#pragma once

#include <span>

#include "painless/binding/class.hpp"

// Hidden classes hold the methods that several kinds of stream have in common.
namespace sluice::painless::collections {

std::span<const Class> source_classes();
std::span<const Class> stage_classes();
std::span<const Class> terminal_classes();
std::span<const Class> traversal_classes();
std::span<const Class> statistics_classes();
std::span<const Class> collector_classes();

}  // namespace sluice::painless::collections
