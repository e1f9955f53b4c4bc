#include "processors/network/fingerprint_bytes.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "datetime/temporal_object.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/object.hpp"

namespace sluice {
namespace {

void append_little_endian(Text& bytes, std::uint64_t number, unsigned width) {
  for (unsigned index = 0; index < width; ++index) bytes.append(static_cast<char>(number >> (8 * index)));
}

Status unconvertible(Arena& arena, Value value) {
  return fail(arena, errors::illegal_argument, "cannot convert object of type [{}] to bytes",
              java::class_name(value));
}

Status append_scalar(Text& bytes, Value value) {
  bytes.append('\0');
  switch (value.kind()) {
    case Kind::null: break;
    case Kind::string: bytes.append(value.as_string()); break;
    case Kind::boolean: bytes.append(value.as_boolean() ? '\1' : '\2'); break;
    case Kind::int32: append_little_endian(bytes, value.as_integer(), 4); break;
    case Kind::int64: append_little_endian(bytes, value.as_integer(), 8); break;
    case Kind::float32:
      append_little_endian(bytes, std::bit_cast<std::uint32_t>(static_cast<float>(value.as_double())), 4);
      break;
    case Kind::float64:
      append_little_endian(bytes, std::bit_cast<std::uint64_t>(value.as_double()), 8);
      break;
    default: return unconvertible(bytes.arena(), value);
  }
  return {};
}

/// The natural order of strings and of numbers. Other kinds are only kept apart.
bool precedes(Value a, Value b) {
  if (a.kind() != b.kind()) return a.kind() < b.kind();
  if (a.is_string()) return precedes_in_java(a.as_string(), b.as_string());
  if (a.is_floating()) return std::is_lt(std::strong_order(a.as_double(), b.as_double()));
  return (a.is_integral() || a.is_boolean()) && a.as_integer() < b.as_integer();
}

Status append_items(Text& bytes, std::span<const Value> items) {
  for (const Value item : items) {
    if (const Status appended = append_fingerprint_bytes(bytes, item); !appended) return appended;
  }
  return {};
}

Status append_map(Text& bytes, const Map& map) {
  const std::span<const Map::Entry*> sorted(bytes.arena().allocate_array<const Map::Entry*>(map.size()),
                                            map.size());
  std::size_t count = 0;
  for (const Map::Entry& entry : map) sorted[count++] = &entry;
  std::ranges::sort(sorted, precedes, [](const Map::Entry* entry) { return entry->key.value(); });
  for (const Map::Entry* entry : sorted) {
    if (const Status key = append_scalar(bytes, entry->key.value()); !key) return key;
    if (const Status value = append_fingerprint_bytes(bytes, entry->value); !value) return value;
  }
  return {};
}

void append_date(Text& bytes, const datetime::Temporal& zoned) {
  const std::int64_t second = zoned.time / datetime::nanos_per_second;
  const std::initializer_list<std::int64_t> parts{zoned.date.year, zoned.date.month, zoned.date.day,
                                                  second / 3600,   second / 60 % 60, second % 60,
                                                  zoned.nano(),    zoned.offset};
  bytes.append('\0');
  for (const std::int64_t part : parts) append_little_endian(bytes, part, 4);
  bytes.append(zoned.zone.id(bytes.arena()));
}

Status append_object(Text& bytes, Value value) {
  const datetime::Temporal* date = datetime::TemporalObject::in(value);
  if (date != nullptr && date->shape == datetime::Shape::zoned) {
    append_date(bytes, *date);
    return {};
  }
  const Value stored = value.as_object().stored_form(bytes.arena());
  if (!stored.is_list() || !java::class_name(value).ends_with("Set"))
    return unconvertible(bytes.arena(), value);
  const List& members = *List::of(bytes.arena(), stored.as_list().items());
  std::ranges::sort(members, precedes);
  return append_items(bytes, members.items());
}

}  // namespace

Status append_fingerprint_bytes(Text& bytes, Value value) {
  if (!value.is_list() && !value.is_map() && !value.is_object()) return append_scalar(bytes, value);
  const Nesting nesting;
  bytes.arena().charge(1);  // so that empty lists, shared over and over, cannot take for ever
  if (value.is_list()) return append_items(bytes, value.as_list().items());
  return value.is_map() ? append_map(bytes, value.as_map()) : append_object(bytes, value);
}

bool precedes_in_java(std::string_view a, std::string_view b) {
  // Surrogates sort before U+E000 to U+FFFF, whose first bytes in UTF-8 are 0xEE and 0xEF.
  const auto rank = [](unsigned char byte) { return byte == 0xEE || byte == 0xEF ? byte + 0x10 : byte; };
  return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

}  // namespace sluice
