#pragma once

#include "document/text.hpp"
#include "document/value.hpp"

namespace sluice::json {

struct Layout {
  /// As Jackson does, with two spaces for each level.
  bool indented = false;
  /// A map's members come as Java iterates them, and otherwise as they were inserted.
  bool java_order = false;
};

/// Like `write`, which is faster, in other layouts.
void write_with(Text& out, Value value, Layout layout);

}  // namespace sluice::json
