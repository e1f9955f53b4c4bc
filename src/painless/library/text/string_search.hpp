#pragma once

#include "painless/library/text/checks.hpp"

// String's methods that look for one text in another.
namespace sluice::painless::strings {

Result<bool> contains(Context& context, std::string_view self, NullableString part);
Result<bool> starts_with(Context& context, std::string_view self, NullableString prefix);
Result<bool> ends_with(Context& context, std::string_view self, NullableString suffix);
bool has_at(Context& context, std::string_view self, std::string_view part, std::int32_t index);

Result<std::int32_t> index_of(Context& context, std::string_view self, NullableString part);
std::int32_t index_from(Context& context, std::string_view self, std::string_view part, std::int32_t from);
std::int32_t last_index_of(Context& context, std::string_view self, std::string_view part);
std::int32_t last_index_from(Context& context, std::string_view self, std::string_view part,
                             std::int32_t from);

Result<std::string_view> replace(Context& context, std::string_view self, NullableString target,
                                 NullableString replacement);
StringArray split_on_token(Context& context, std::string_view self, NullableString token);
/// A positive limit is the most pieces.
StringArray split_up_to(Context& context, std::string_view self, NullableString token, std::int32_t limit);

}  // namespace sluice::painless::strings
