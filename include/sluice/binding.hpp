#pragma once

#include <string>

namespace sluice {

/// The pipelines of some indexes or tags, as an index template would set them. A document's tag is its
/// `_index`.
struct Binding {
  /// In `logs-*`, the star is any text. A pattern with a star as a whole part between dots is matched part by
  /// part: in `raw.*` it is one part, and in `raw.**` any number, or none.
  std::string pattern{};
  /// Runs unless the caller names a pipeline.
  std::string default_pipeline = "_none";
  /// Runs last in any case, and may not change `_index`.
  std::string final_pipeline = "_none";
};

}  // namespace sluice
