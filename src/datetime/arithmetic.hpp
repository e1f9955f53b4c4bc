#pragma once

#include "datetime/temporal.hpp"

/// java.time's `with`, `plus`, `until` and `truncatedTo`, for every shape.
namespace sluice::datetime {

/// The same shape and zone at another local date and time.
Temporal with_local(const Temporal& from, Date date, std::int64_t time);
Temporal with(Checks& checks, const Temporal& from, RuledField field, std::int64_t value);

Temporal plus(Checks& checks, const Temporal& from, Wide amount, Unit unit);
Date plus_months(Checks& checks, Date from, Wide months);

/// The whole units from one to the other, which is first given the shape of `from`.
std::int64_t until(Checks& checks, const Temporal& from, const Temporal& to, Unit unit);

Temporal truncated(Checks& checks, const Temporal& from, Unit unit);

}  // namespace sluice::datetime
