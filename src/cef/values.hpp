#pragma once

#include "cef/dictionary.hpp"
#include "datetime/date_reader.hpp"

namespace sluice::cef {

/// An extension's text as a value of its type. A time is a ZonedDateTime in the context's zone.
Result<Value> convert(std::string_view text, Type type, const datetime::ReadContext& context);

}  // namespace sluice::cef
