#pragma once

#include "document/java.hpp"
#include "document/status.hpp"

namespace sluice {

/// The ClassCastException of Elasticsearch's own code, where it casts a value without a check.
inline Status cannot_cast(Arena& arena, Value value, std::string_view wanted) {
  const std::string_view actual = java::class_name(value);
  return fail(arena, errors::class_cast,
              "class {} cannot be cast to class {} ({} and {} are in module java.base of loader 'bootstrap')",
              actual, wanted, actual, wanted);
}

}  // namespace sluice
