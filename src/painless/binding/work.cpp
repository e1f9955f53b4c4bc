#include "painless/binding/work.hpp"

#include "document/nesting.hpp"
#include "painless/binding/types.hpp"
#include "painless/library/collections/map_collection.hpp"

namespace sluice::painless {
namespace {

// Units of work, for the slowest of the operations that each stands for.
constexpr std::size_t per_byte_read = 4;
constexpr std::size_t per_byte_hashed = 2;
constexpr std::size_t per_item = 8;
constexpr std::size_t per_entry = 32;
constexpr std::size_t per_gap = 2;
constexpr std::size_t bytes_compared_in_a_unit = 8;

constexpr std::string_view reading_nothing =
    "add append asList binarySearch charAt codePointAt codePointBefore codePointCount contains "
    "containsKey entrySet equals forEach get getChars getKey getOrDefault getValue hasNext isEmpty "
    "iterator keySet length matcher next offsetByCodePoints put putAll putIfAbsent regionMatches remove "
    "removeIf set size stream subList subSequence substring swap unmodifiableCollection unmodifiableList "
    "unmodifiableMap unmodifiableNavigableMap unmodifiableNavigableSet unmodifiableSet "
    "unmodifiableSortedMap unmodifiableSortedSet values";

constexpr std::string_view reading_arguments =
    "addAll addElement addFirst addLast ceiling ceilingEntry ceilingKey comparator compute "
    "computeIfAbsent computeIfPresent containsAll descendingIterator element elementAt empty endsWith "
    "equalsIgnoreCase first firstElement firstEntry firstKey floor floorEntry floorKey getByPath getFirst "
    "getLast getLength headMap headSet higher higherEntry higherKey indexOf insertElementAt last "
    "lastElement lastEntry lastIndexOf lastKey listIterator lower lowerEntry merge offer offerFirst "
    "offerLast peek peekFirst peekLast poll pollFirst pollFirstEntry pollLast pollLastEntry pop push "
    "removeElementAt removeFirst removeLast setElementAt startsWith subMap subSet tailMap tailSet";

constexpr std::string_view reading_everything =
    "deepEquals deepHashCode deepToString dump format hash hashCode join toString valueOf";

class ReadsByName {
 public:
  ReadsByName() {
    add(reading_nothing, Reads::nothing);
    add(reading_arguments, Reads::arguments);
    add(reading_everything, Reads::everything);
  }

  [[nodiscard]] Reads of(std::string_view name) const {
    const Value* found = names_.find(name);
    return found != nullptr ? static_cast<Reads>(found->as_integer()) : Reads::operands;
  }

 private:
  void add(std::string_view names, Reads reads) {
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
      end = names.find(' ', start);
      names_.set(names.substr(start, end - start), static_cast<std::int32_t>(reads));
    }
  }

  Arena arena_;
  Map names_{arena_, 128};
};

[[gnu::always_inline]] inline void count_top_level(Context& context, Value value) {
  if (value.is_map()) return count_keys(context, value.as_map());
  if (const auto* view = collections::MapCollection::of(value)) return count_keys(context, *view->map);
  context.work(value.is_list() ? per_item * value.as_list().size()
                               : per_byte_read * value.as_string().size());
}

// These three are apart so that a deep walk has small frames, even without optimisation.
void count_scalar(Context& context, Value value) {
  const std::size_t size = value.as_string().size();
  // A big integer's hash is quadratic, as far as it is allowed.
  const std::size_t hashed = value.kind() == Kind::big_integer ? size * size / 32 : 0;
  context.work(per_item + per_byte_hashed * (size + std::min(hashed, Visit::most_members)));
}

void count_items(Context& context, List& list) {
  for (const Value& item : list) {
    if (!item.is_list() || &item.as_list() != &list) count_whole(context, item);
  }
}

void count_entries(Context& context, Map& map) {
  context.work(per_gap * map.entries_and_gaps().size());
  for (const Map::Entry& entry : map) {
    count_member(context, &map, entry.key.value());
    count_member(context, &map, entry.value);
  }
}

bool lists_equal(Context& context, const List& a, const List& b) {
  if (a.size() != b.size()) return false;
  for (std::size_t index = 0; index < a.size(); ++index) {
    context.work(per_item);
    if (!counted_equals(context, a[index], b[index])) return false;
  }
  return true;
}

bool maps_equal(Context& context, const Map& a, const Map& b) {
  if (a.size() != b.size()) return false;
  context.work(per_gap * (a.entries_and_gaps().size() - a.size()));
  for (const Map::Entry& entry : a) {
    context.work(per_entry);
    count_key(context, entry.key.value());
    const Value* other = b.find(entry.key);
    if (other == nullptr || !counted_equals(context, entry.value, *other)) return false;
  }
  return true;
}

}  // namespace

void count_whole(Context& context, Value value) {
  if (value.kind() < Kind::list) return count_scalar(context, value);
  const Nesting nesting;
  context.work(per_entry);
  if (value.is_list()) return count_items(context, value.as_list());
  if (value.is_map()) return count_entries(context, value.as_map());
  if (const auto* holder = dynamic_cast<const Holder*>(&value.as_object())) holder->count_contents(context);
}

void count_keys(Context& context, const Map& map) {
  std::size_t bytes = 0;
  for (const Map::Entry& entry : map.entries_and_gaps()) {
    const Value key = entry.key.value();
    bytes += key.as_string().size();
    if (!key.is_string() && !entry.key.is_removed()) count_member(context, const_cast<Map*>(&map), key);
  }
  context.work(per_byte_hashed * bytes + per_entry * map.size() + per_gap * map.entries_and_gaps().size());
}

Reads reads_of(std::string_view member_name) {
  static const ReadsByName table;
  return table.of(member_name);
}

void count_operands(Context& context, const Member& member, Reads reads, const Value* operands) {
  if (reads == Reads::nothing) return;
  const bool skips_receiver = reads == Reads::arguments && member.role == Role::method;
  for (std::size_t index = skips_receiver ? 1 : 0; index < member.parameters.size(); ++index) {
    if (reads == Reads::everything) {
      count_whole(context, operands[index]);
    } else if (member.parameters[index] != &Binding<Value>::type ||
               (reads == Reads::operands && operands[index].is_string())) {
      count_top_level(context, operands[index]);
    }
  }
}

bool large_values_equal(Context& context, Value a, Value b) {
  if (a.is_identical(b)) return true;
  if (a.kind() == b.kind() && (a.is_list() || a.is_map())) {
    const Nesting nesting;
    return a.is_list() ? lists_equal(context, a.as_list(), b.as_list())
                       : maps_equal(context, a.as_map(), b.as_map());
  }
  if (a.is_object() && b.is_object()) {
    count_whole(context, a);
    count_whole(context, b);
  } else if (a.as_string().size() == b.as_string().size()) {
    context.work(a.as_string().size() / bytes_compared_in_a_unit);
  }
  return java::equals(a, b);
}

}  // namespace sluice::painless
