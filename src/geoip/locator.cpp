#include "geoip/locator.hpp"

#include <atomic>

#include "document/map.hpp"
#include "geoip/record_cache.hpp"

namespace sluice::geoip {
namespace {

std::uint64_t next_identity() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

/// A copy that does not depend on the cache. The only map is a location, which holds numbers.
Value detach(Arena& arena, Value value) {
  if (value.is_string()) return arena.copy(value.as_string());
  return value.is_map() ? deep_copy(arena, value) : value;
}

}  // namespace

Locator::Locator(std::shared_ptr<const Database> database, const std::vector<Property>& properties)
    : database_(std::move(database)), identity_(next_identity()) {
  for (const Property& property : properties) {
    steps_.push_back({property, property.name, property.read == read_ip || property.read == read_network});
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

Result<Value> Locator::locate(Arena& arena, std::string_view text) const {
  const Result<net::IpAddress> address = net::IpAddress::parse(arena, text);
  if (!address) return address.error();
  const std::optional<Record> record = database_->find(*address);
  if (!record) return Value();

  thread_local RecordCache cache;
  const Value* known = cache.get(identity_, record->offset, [&](Arena& store) {
    return decode({store, *address, *record});
  });
  Map* const found = Map::make(arena, steps_.size());
  for (const Step& step : steps_) {
    const Value shared = *known++;
    const Value value =
        step.varies_by_address ? step.property.read({arena, *address, *record}) : detach(arena, shared);
    if (!value.is_null()) found->add(step.name, value);
  }
  return found->empty() ? Value() : Value(found);
}

}  // namespace sluice::geoip
