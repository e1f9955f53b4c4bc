#pragma once

namespace sluice::cli {

/// From now on SIGINT and SIGTERM only ask the program to stop, so that it can deliver what it holds. The
/// same signal a second time ends it at once.
void defer_interrupts();
[[nodiscard]] bool interrupted();

}  // namespace sluice::cli
