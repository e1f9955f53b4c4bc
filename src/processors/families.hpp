#pragma once

#include <memory>
#include <span>

#include "processors/support/processor.hpp"

// Each folder here is a family of processors, with a table that lists them.
namespace sluice {

std::span<const ProcessorType> field_processors();
std::span<const ProcessorType> network_processors();
std::span<const ProcessorType> pattern_processors();
std::span<const ProcessorType> scripting_processors();
std::span<const ProcessorType> text_processors();
std::span<const ProcessorType> time_processors();

/// Compiles an `if`.
std::unique_ptr<const Condition> make_condition(const Option& source);

}  // namespace sluice
