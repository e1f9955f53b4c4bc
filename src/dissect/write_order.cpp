// Elasticsearch gathers a match in HashMaps, and writes the fields in the order of their buckets.
#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <tuple>

#include "dissect/pattern.hpp"
#include "document/java.hpp"

namespace sluice::dissect {
namespace {

using Role = PatternKey::Role;

/// Whether writing it can neither fail nor touch another field.
bool is_plain(std::string_view name) {
  return !name.empty() && name.front() != '_' &&
         std::ranges::none_of(name, [](char c) { return c == '.' || c == '[' || c == ']'; });
}

/// In a HashMap that was made with `capacity`, and has grown to hold `size` keys.
std::size_t bucket_of(std::string_view name, std::size_t capacity, std::size_t size) {
  const auto hash = static_cast<std::uint32_t>(java::hash_code(name));
  return (hash ^ hash >> 16U) & (std::bit_ceil(std::max(capacity, size + (size + 2) / 3)) - 1);
}

/// Sorts the fields by their buckets in the map of results, which is filled in the order `filling`.
Pattern::Order in_java_order(Arena& arena, const std::vector<Pattern::Field>& fields, Pattern::Order filling,
                             Pattern::Captures captures) {
  const std::size_t count = fields.size();
  const std::span order(arena.allocate_array<std::size_t>(count), count);
  for (std::size_t turn = 0; turn < count; ++turn)
    order[turn] = bucket_of(fields[filling[turn]].name_in(captures), count, count) * count + turn;
  std::ranges::sort(order);
  for (std::size_t& rank : order) rank = filling[rank % count];
  return order;
}

}  // namespace

void Pattern::plan_writes() {
  // Each group has a map of its own, and these are poured into the results in turn.
  enum Group : std::uint8_t { simple, referenced, appended };
  std::vector<Group> groups;
  std::array<std::size_t, 3> sizes{};
  std::array<std::size_t, 3> capacities{};
  for (const Field& field : fields_) {
    const bool joins = field.parts.size() > 1 || steps_[field.parts.front()].key.role == Role::appended;
    groups.push_back(field.named_by ? referenced : joins ? appended : simple);
    ++sizes[groups.back()];
    capacities[groups.back()] += field.named_by ? 2 : field.parts.size();
  }
  capacities[simple] = steps_.size() - capacities[referenced] - capacities[appended];

  write_order_.resize(fields_.size());
  std::ranges::iota(write_order_, 0);
  filling_order_ = write_order_;
  std::ranges::sort(filling_order_, {}, [&](std::size_t index) {
    const Group group = groups[index];
    // computeIfAbsent, which fills the other two, grows a map one key late and puts a new key first.
    const std::size_t bucket =
        bucket_of(fields_[index].name, capacities[group], sizes[group] - (group == simple ? 0 : 1));
    return std::tuple(group, bucket, group == simple ? index : fields_.size() - index);
  });
  if (has_references_ || std::ranges::all_of(fields_, is_plain, &Field::name)) return;
  Arena scratch;
  std::ranges::copy(in_java_order(scratch, fields_, filling_order_, {}), write_order_.begin());
}

Pattern::Order Pattern::order_with_references(Arena& arena, Captures captures) const {
  const auto has_plain_name = [&](const Field& field) { return is_plain(field.name_in(captures)); };
  return std::ranges::all_of(fields_, has_plain_name)
             ? write_order_
             : in_java_order(arena, fields_, filling_order_, captures);
}

}  // namespace sluice::dissect
