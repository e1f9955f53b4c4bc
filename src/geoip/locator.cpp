#include "geoip/locator.hpp"

#include <array>

#include "document/arena_cache.hpp"
#include "document/map.hpp"

namespace sluice::geoip {
namespace {

struct Decoded {
  std::uint64_t locator;
  std::uint32_t offset;
  const Value* values;
};

struct Answer {
  std::uint64_t locator;
  std::string_view address;
  /// Null if the database has no record.
  const Value* values;
};

constexpr std::size_t cache_budget = std::size_t{4} << 20U;
/// Only a zone makes an address longer, and nothing bounds that.
constexpr std::size_t longest_kept = 64;

/// Up to millions of addresses share a record, so this also serves those that were never seen before.
auto& decoded_records() {
  thread_local ArenaCache<Decoded, 16384, cache_budget> cache;
  return cache;
}

/// Each step of a search misses the processor's caches, while an answer lies all in one place.
auto& answers() {
  thread_local ArenaCache<Answer, 32768, cache_budget> cache;
  return cache;
}

std::uint64_t hash_of(std::uint64_t locator, std::string_view address) {
  return bytes::mix(locator, bytes::hash(address));
}

std::uint64_t hash_of(std::uint64_t locator, const Record& record) {
  return bytes::mix(locator << 32U, record.offset);
}

const Decoded* find_decoded(std::uint64_t locator, const Record& record) {
  return decoded_records().find(hash_of(locator, record), [&](const Decoded& entry) {
    return entry.locator == locator && entry.offset == record.offset;
  });
}

const Answer* find_answer(std::uint64_t locator, std::string_view address) {
  return answers().find(hash_of(locator, address), [&](const Answer& entry) {
    return entry.locator == locator && bytes::equal(entry.address, address);
  });
}

/// A copy that does not depend on the cache. The only map is a location, which holds numbers.
Value detach(Arena& arena, Value value) {
  if (value.is_string()) return arena.copy(value.as_string());
  return value.is_map() ? deep_copy(arena, value) : value;
}

}  // namespace

Locator::Locator(std::shared_ptr<const Database> database, const std::vector<Property>& properties)
    : database_(std::move(database)), identity_(new_identity()) {
  for (const Property& property : properties) {
    steps_.push_back(
        {property, Key::interned(property.name), property.read == read_ip || property.read == read_network});
  }
}

const Value* Locator::decode(Reading reading) const {
  auto* const values = reading.arena.allocate_array<Value>(steps_.size());
  std::string_view section;
  reading.section = reading.record.data;
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const Property& property = steps_[index].property;
    if (!property.section.empty() && property.section != section) {
      section = property.section;
      reading.section = reading.record.data[section];
    }
    reading.key = property.key;
    values[index] = steps_[index].varies_by_address ? Value() : property.read(reading);
  }
  return values;
}

const Value* Locator::recall(const net::IpAddress& address, const Record& record) const {
  if (const Decoded* known = find_decoded(identity_, record)) return known->values;
  const auto make = [&](Arena& store) {
    return Decoded{identity_, record.offset, decode({store, address, record})};
  };
  return decoded_records().place(hash_of(identity_, record), make)->values;
}

const Value* Locator::describe(Arena& arena, const net::IpAddress& address,
                               const std::optional<Record>& record) const {
  if (!record) return nullptr;
  const Value* shared = recall(address, *record);
  auto* const values = arena.allocate_array<Value>(steps_.size());
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    values[index] = steps_[index].varies_by_address ? steps_[index].property.read({arena, address, *record})
                                                    : detach(arena, shared[index]);
  }
  return values;
}

const Value* Locator::remember(std::string_view text, const net::IpAddress& address,
                               const std::optional<Record>& record) const {
  const auto make = [&](Arena& store) {
    return Answer{identity_, store.copy(text), describe(store, address, record)};
  };
  return answers().place(hash_of(identity_, text), make)->values;
}

Value Locator::as_map(Arena& arena, const Value* values) const {
  if (values == nullptr) return {};
  Map* const found = Map::make(arena, steps_.size());
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    if (!values[index].is_null()) found->add(steps_[index].name, detach(arena, values[index]));
  }
  return found->empty() ? Value() : Value(found);
}

void Locator::expect(std::span<const std::string_view> texts) const {
  std::array<std::string_view, Database::most_at_once> unknown;
  std::array<net::IpAddress, Database::most_at_once> addresses;
  std::size_t count = 0;
  for (const std::string_view text : texts) answers().expect(hash_of(identity_, text));
  for (const std::string_view text : texts) {
    if (text.size() > longest_kept || find_answer(identity_, text) != nullptr) continue;
    const std::optional<net::IpAddress> address = net::IpAddress::read(text);
    if (!address) continue;
    unknown[count] = text;
    addresses[count++] = *address;
  }
  if (count == 0) return;

  std::array<std::optional<Record>, Database::most_at_once> records;
  database_->find(std::span(addresses).first(count), records);
  for (const std::optional<Record>& record : records) {
    if (record) decoded_records().expect(hash_of(identity_, *record));
  }
  for (std::size_t index = 0; index < count; ++index)
    remember(unknown[index], addresses[index], records[index]);
}

Result<Value> Locator::locate(Arena& arena, std::string_view text) const {
  if (const Answer* known = find_answer(identity_, text)) return as_map(arena, known->values);
  const Result<net::IpAddress> parsed = net::IpAddress::parse(arena, text);
  if (!parsed) return parsed.error();
  const net::IpAddress address = *parsed;
  std::optional<Record> record;
  database_->find({&address, 1}, {&record, 1});
  return as_map(
      arena, text.size() > longest_kept ? describe(arena, address, record) : remember(text, address, record));
}

}  // namespace sluice::geoip
