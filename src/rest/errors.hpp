#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "api/request_errors.hpp"
#include "document/map.hpp"
#include "sluice/rest.hpp"

namespace sluice::rest {

inline constexpr const char* illegal_argument = "illegal_argument_exception";
inline constexpr const char* parse_exception = "parse_exception";

/// Ends a request with an error answer.
class Rejection : public std::runtime_error {
 public:
  Rejection(const char* type, const std::string& reason, int status = 400)
      : std::runtime_error(reason), type(type), status(status) {}

  const char* type;
  int status;
};

RestResponse response_of(Arena& arena, Value body, int status = 200);

/// Each of these answers for an exception of the library. `body` is that of the request that caused it.
RestResponse explain_refused_definition(const DefinitionError& error, std::string_view body);
RestResponse explain_refused_simulation(const UnreadableRequest& error);
RestResponse explain_refused_simulation(const BadProperty& error);

/// The bare `{"error": reason}` of a request that has no route.
RestResponse unrouted(int status, std::string_view reason);

}  // namespace sluice::rest
