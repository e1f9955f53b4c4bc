#pragma once

#include "document/status.hpp"
#include "sluice/observer.hpp"

namespace sluice {

/// Spells an error out, so that it outlives its document. The step may be null.
Failure describe_failure(const Error& error, const StepInfo* step);

}  // namespace sluice
