#pragma once

#include <vector>

#include "sluice/definition_files.hpp"

namespace sluice {

/// Every error in a set of definitions, and warnings of the known traps, which docs/debugging.md lists.
/// The store gives the settings, and further pipelines that these may call. It does not change.
[[nodiscard]] SLUICE_API std::vector<Problem> check(const std::vector<Definition>& definitions,
                                                    const Store& store = Store());

/// The same, with the problems of the files themselves. Sorted by file, line and column.
[[nodiscard]] SLUICE_API std::vector<FileProblem> check(const DefinitionFiles& files,
                                                        const Store& store = Store());

}  // namespace sluice
