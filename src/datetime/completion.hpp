#pragma once

#include "datetime/date_reader.hpp"

/// How Elasticsearch makes a whole date of what a text gave.
namespace sluice::datetime {

/// The usual case in few steps: unresolved fields that are a valid month, day and time, with any year or
/// zone. False for all else, which has to be resolved.
bool complete_plain(const Parsed& unresolved, const ReadContext& context, Temporal& out);

/// A zoned date, in the context's zone, from resolved fields.
Temporal complete(Checks& checks, const Parsed& resolved, const ReadContext& context);

}  // namespace sluice::datetime
