#pragma once

#include "painless/binding/context.hpp"

// A script's params, and its large constant literals, are built once and shared by every run. A run borrows
// them for as long as it only reads them. A list or map that it is about to change, store, or hand to the
// library is first copied into the document's arena, and from then on that copy stands for it.
namespace sluice::painless {

Value copy_if_shared(Context& context, Value value);
Value copy_if_made(Context& context, Value value);

/// The value, or this run's own copy if it is shared.
inline Value owned(Context& context, Value value) {
  return value.kind() < Kind::list ? value : copy_if_shared(context, value);
}

/// The value, or this run's own copy if one has been made.
inline Value latest(Context& context, Value value) {
  return context.registers.copies == nullptr || value.kind() < Kind::list ? value
                                                                          : copy_if_made(context, value);
}

}  // namespace sluice::painless
