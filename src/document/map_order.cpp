#include "document/map_order.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <numeric>

namespace sluice {
namespace {

using Entries = std::span<Map::Entry*>;

/// Java's hash of eight ASCII letters. Zeros before them make no difference.
std::uint32_t hash_of_word(std::uint64_t word) {
  const std::uint64_t pairs = (word & 0x00FF00FF00FF00FFU) * 31 + (word >> 8U & 0x00FF00FF00FF00FFU);
  const std::uint64_t fours =
      (pairs & 0x0000FFFF0000FFFFU) * (31 * 31) + (pairs >> 16U & 0x0000FFFF0000FFFFU);
  return static_cast<std::uint32_t>(fours * (31 * 31 * 31 * 31) + (fours >> 32U));
}

[[gnu::always_inline]] inline std::uint32_t spread_hash(Value key) {
  constexpr auto eight_turns = static_cast<std::uint32_t>(31ULL * 31 * 31 * 31 * 31 * 31 * 31 * 31);
  const std::string_view text = key.as_string();
  std::uint32_t hash = 0;
  std::uint64_t seen = 0x80;
  if (key.is_string() && !text.empty()) {
    const std::size_t head = (text.size() - 1) % 8 + 1;
    seen = (text.size() >= 8 ? bytes::load<std::uint64_t>(text.data()) : bytes::load_short(text.data(), head))
           << (64 - 8 * head);
    hash = hash_of_word(seen);
    for (std::size_t at = head; at < text.size(); at += 8) {
      const auto word = bytes::load<std::uint64_t>(text.data() + at);
      hash = hash * eight_turns + hash_of_word(word);
      seen |= word;
    }
  }
  if ((seen & 0x8080808080808080U) != 0) hash = static_cast<std::uint32_t>(java::hash_code(key));
  return hash ^ hash >> 16U;
}

/// Sorts the entries by bucket, and keeps their order within one.
void sort_by_bucket(Entries entries, std::uint32_t mask, Arena& scratch) {
  constexpr std::size_t few = 16;
  const std::size_t count = entries.size();
  if (count <= few && mask <= 0x7FFU) {
    // Counting the lesser ranks takes no branches, and few vector instructions.
    std::array<std::int16_t, few> ranks{};
    std::array<Map::Entry*, few> unsorted{};
    ranks.fill(INT16_MAX);
    for (std::size_t index = 0; index < count; ++index) {
      unsorted[index] = entries[index];
      ranks[index] =
          static_cast<std::int16_t>((spread_hash(entries[index]->key.value()) & mask) * few + index);
    }
    for (std::size_t index = 0; index < count; ++index) {
      std::uint16_t place = 0;
      for (const std::int16_t rank : ranks) place += static_cast<std::uint16_t>(rank < ranks[index]);
      entries[place] = unsorted[index];
    }
    return;
  }

  struct Ranked {
    Map::Entry* entry;
    std::uint32_t bucket;
  };
  // A radix sort. Its memory goes back to the arena, since a script may iterate one map many times.
  const std::size_t bytes = 2 * count * sizeof(Ranked);
  char* const memory = scratch.allocate(bytes);
  std::span from(reinterpret_cast<Ranked*>(memory), count);
  std::span to(from.data() + count, count);
  std::ranges::transform(entries, from.begin(), [mask](Map::Entry* entry) {
    return Ranked{entry, spread_hash(entry->key.value()) & mask};
  });
  constexpr unsigned digit_bits = 6;
  for (unsigned shift = 0; std::uint64_t{mask} >> shift != 0; shift += digit_bits) {
    std::array<std::uint32_t, (1U << digit_bits) + 1> starts{};
    const auto digit = [shift](const Ranked& each) {
      return each.bucket >> shift & ((1U << digit_bits) - 1);
    };
    for (const Ranked& each : from) ++starts[digit(each) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Ranked& each : from) to[starts[digit(each)]++] = each;
    std::swap(from, to);
  }
  std::ranges::transform(from, entries.begin(), &Ranked::entry);
  scratch.resize(memory, bytes, 0);
}

/// A Hashtable lists its last bucket first, and in each bucket the latest key first.
void sort_for_table(Entries entries, std::size_t table_size) {
  std::ranges::sort(entries, std::greater{}, [table_size](const Map::Entry* entry) {
    return std::pair(static_cast<std::size_t>(java::hash_code(entry->key.value()) & INT32_MAX) % table_size,
                     entry);
  });
}

void list_as_inserted(const Map& map, Entries entries) {
  auto next = entries.begin();
  for (Map::Entry& entry : map) *next++ = &entry;
}

void list_prepended_first(const Map& map, const Map& prepended, Entries entries) {
  auto next = entries.begin();
  for (Map::Entry& entry : map) {
    if (prepended.contains(entry.key)) *next++ = &entry;
  }
  std::reverse(entries.begin(), next);
  for (Map::Entry& entry : map) {
    if (!prepended.contains(entry.key)) *next++ = &entry;
  }
}

void list_sorted(const Map& map, const List& keys, Entries entries, Arena& scratch) {
  // Marks by position keep an entry from being listed twice, or not at all, whatever the comparator has said.
  const Map::Entry* const first = map.begin().operator->();
  const auto span = static_cast<std::size_t>(map.end().operator->() - first);
  bool* const listed = scratch.allocate_array<bool>(span);
  std::fill_n(listed, span, false);
  auto next = entries.begin();
  const auto list = [&](Map::Entry* entry) {
    if (entry != nullptr && !std::exchange(listed[entry - first], true)) *next++ = entry;
  };
  for (const Value key : keys) list(map.find_entry(Key(key)));
  for (Map::Entry& entry : map) list(&entry);
}

}  // namespace

void Map::leave_order(const Key& key) {
  assume_peak(size() - (std::exchange(order->outgrown_at, 0) == size() ? 1 : 0));
  if (order->prepended != nullptr) order->prepended->erase(key);
}

Entries Map::in_java_order(Arena& scratch) const {
  const Entries entries(scratch.allocate_array<Entry*>(size()), size());
  if (order != nullptr && order->sorted_keys != nullptr) {
    list_sorted(*this, *order->sorted_keys, entries, scratch);
  } else if (order != nullptr && order->prepended != nullptr) {
    list_prepended_first(*this, *order->prepended, entries);
  } else {
    list_as_inserted(*this, entries);
  }
  if (order != nullptr && order->table_size != 0) sort_for_table(entries, order->table_size);
  if (flavor == 0 && size() > 1) {
    const std::uint8_t fewest = order != nullptr && order->fitted ? 1 : 4;
    const std::size_t held = size() - (order != nullptr && order->outgrown_at == size() ? 1 : 0);
    sort_by_bucket(entries, (1U << std::max({fewest, bucket_bits(std::max<std::size_t>(peak_, held))})) - 1,
                   scratch);
  }
  return entries;
}

}  // namespace sluice
