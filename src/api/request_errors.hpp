#pragma once

#include <string>
#include <string_view>

#include "sluice/simulate.hpp"

// The faults of a simulate request that the REST API reports by types of their own.
namespace sluice {

/// The body is not JSON.
class UnreadableRequest : public RequestError {
 public:
  using RequestError::RequestError;
};

/// A property is missing, or of the wrong type.
class BadProperty : public RequestError {
 public:
  /// The name must be a literal.
  BadProperty(std::string_view name, const std::string& reason) : RequestError(reason), name(name) {}

  std::string_view name;
};

}  // namespace sluice
