#pragma once

#include <cstdint>
#include <vector>

#include "document/arena.hpp"
#include "document/bytes.hpp"
#include "document/value.hpp"

namespace sluice::geoip {

/// One thread's recently decoded records. Millions of addresses share one record, so this also serves
/// addresses that were never seen before. It holds about three megabytes at most.
class RecordCache {
 public:
  /// The values that `decode(arena)` gave for this reader and record. They last until the next call.
  template <class Decode>
  const Value* get(std::uint64_t reader, std::uint32_t record, const Decode& decode) {
    Slot& slot = slots_[bytes::mix(reader << 32U, record) % slot_count];
    if (slot.reader == reader && slot.record == record && slot.values != nullptr) return slot.values;
    if (arena_.used() > budget) {
      slots_.assign(slot_count, {});
      arena_.reset(budget);
    }
    slot = {reader, record, decode(arena_)};
    return slot.values;
  }

 private:
  static constexpr std::size_t slot_count = 8192;
  static constexpr std::size_t budget = std::size_t{2} << 20U;

  struct Slot {
    std::uint64_t reader = 0;
    std::uint32_t record = 0;
    const Value* values = nullptr;
  };

  std::vector<Slot> slots_ = std::vector<Slot>(slot_count);
  Arena arena_;
};

}  // namespace sluice::geoip
