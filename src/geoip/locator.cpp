#include "geoip/locator.hpp"

#include "document/arena_cache.hpp"
#include "document/map.hpp"

namespace sluice::geoip {
namespace {

struct Decoded {
  std::uint64_t locator;
  std::uint32_t offset;
  const Value* values;
};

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
  // Up to millions of addresses share a record, so this also serves those that were never seen before.
  thread_local ArenaCache<Decoded, 16384, std::size_t{4} << 20U> cache;
  const std::uint64_t hash = bytes::mix(identity_ << 32U, record.offset);
  const Decoded* decoded = cache.find(hash, [&](const Decoded& entry) {
    return entry.locator == identity_ && entry.offset == record.offset;
  });
  if (decoded == nullptr) {
    decoded = cache.place(hash, [&](Arena& store) {
      return Decoded{identity_, record.offset, decode({store, address, record})};
    });
  }
  return decoded->values;
}

Result<Value> Locator::locate(Arena& arena, std::string_view text) const {
  const Result<net::IpAddress> address = net::IpAddress::parse(arena, text);
  if (!address) return address.error();
  const std::optional<Record> record = database_->find(*address);
  if (!record) return Value();

  const Value* known = recall(*address, *record);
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
