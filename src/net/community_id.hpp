#pragma once

#include <cstdint>

#include "document/status.hpp"

namespace sluice::net {

/// A network flow as a document or a script gives it: numbers may be strings, and anything may be null.
/// A part that could not be read fails the id only if the protocol needs that part.
struct Flow {
  Value source_ip;       ///< a string, or null
  Value destination_ip;  ///< likewise
  Value iana_number;
  Result<Value> transport = Value();
  Result<Value> source_port = Value();
  Result<Value> destination_port = Value();
  Value icmp_type;
  Value icmp_code;
};

/// Version 1 of Corelight's Community ID (https://github.com/corelight/community-id-spec), which is the same
/// for both directions of a flow. Null if the flow lacks an address or a protocol. It needs SHA-1.
Result<Value> community_id_or_null(Arena& arena, const Flow& flow, std::int32_t seed = 0);

/// The same, failing instead of giving null.
Result<Value> community_id(Arena& arena, const Flow& flow, std::int32_t seed = 0);

}  // namespace sluice::net
