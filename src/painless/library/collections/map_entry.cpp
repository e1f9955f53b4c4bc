#include "painless/binding/objects.hpp"
#include "painless/library/collections/functions.hpp"
#include "painless/library/collections/maps.hpp"

namespace sluice::painless::collections {
namespace {

Value get_key(const MapEntry& self) { return self.key.value(); }

Value get_value(const MapEntry& self) { return self.current_value(); }

Result<Value> set_value(Context& context, MapEntry& self, Value value) {
  if (self.map != nullptr) {
    if (const Status writable = context.check_writable(*self.map); !writable) return writable;
  }
  const Value earlier = std::exchange(self.value, value);
  Value* current = self.place_in_map();
  return current != nullptr ? std::exchange(*current, value) : earlier;
}

template <Value (*part)(const MapEntry&)>
As<comparator_type> comparing_with(Context& context, Order order) {
  return make_function(context, [order](Context& run, Value a, Value b) -> Result<Value> {
    for (const Value entry : {a, b}) {
      if (entry.is_null()) return run.fail(errors::null_pointer);
      if (object_cast<MapEntry>(entry) == nullptr) return cannot_cast(run, entry, entry_type.name);
    }
    return as_value(order(run, part(*object_cast<MapEntry>(a)), part(*object_cast<MapEntry>(b))));
  });
}

template <Value (*part)(const MapEntry&)>
As<comparator_type> comparing(Context& context) {
  return comparing_with<part>(context, {});
}

Value simple_entry(Context& context, Value key, Value value) {
  return context.arena().make<MapEntry>(nullptr, Map::Entry{counted_key(context, key), value});
}

Value immutable_entry(Context& context, Value key, Value value) {
  count_key(context, key);
  return make_immutable_entry(context.arena(), key, value);
}

template <Value (*make)(Context&, Value, Value)>
Value copy(Context& context, const MapEntry& entry) {
  return make(context, get_key(entry), get_value(entry));
}

constexpr Member entry_members[] = {
    method<get_key>("getKey", {"['a': 1].entrySet().iterator().next().getKey()", "a"}),
    method<get_value>("getValue", {"['a': 1].entrySet().iterator().next().getValue()", "1"}),
    method<set_value>(
        "setValue",
        {"def map = ['a': 1]; for (entry in map.entrySet()) { entry.setValue(2); } map", "{a=2}"}),
    static_method<comparing<get_key>>("comparingByKey",
                                      {"def list = new ArrayList(['weir': 1, 'lock': 2].entrySet()); "
                                       "list.sort(Map.Entry.comparingByKey()); list",
                                       "[lock=2, weir=1]"}),
    static_method<comparing_with<get_key>>(
        "comparingByKey",
        {"Collections.min(['a': 1, 'b': 2].entrySet(), Map.Entry.comparingByKey(Comparator.reverseOrder()))",
         "b=2"}),
    static_method<comparing<get_value>>(
        "comparingByValue",
        {"Collections.max(['a': 2, 'b': 1].entrySet(), Map.Entry.comparingByValue())", "a=2"}),
    static_method<comparing_with<get_value>>(
        "comparingByValue",
        {"Collections.max(['a': 2, 'b': 1].entrySet(), Map.Entry.comparingByValue((a, b) -> b - a))", "b=1"}),
};

constexpr Member simple_members[] = {
    constructor<simple_entry>({"new AbstractMap.SimpleEntry('a', 1)", "a=1"}),
    constructor<copy<simple_entry>>({"new AbstractMap.SimpleEntry(['a': 1].find((k, v) -> true))", "a=1"}),
};

constexpr Member immutable_members[] = {
    constructor<immutable_entry>({"new AbstractMap.SimpleImmutableEntry('a', 1)", "a=1"}),
    constructor<copy<immutable_entry>>(
        {"new AbstractMap.SimpleImmutableEntry(['a': 1].find((k, v) -> true))", "a=1"}),
};

}  // namespace

extern constexpr Class entry_class{.name = entry_type.name, .members = entry_members};
extern constexpr Class node_class{
    .name = MapEntry::object_type.java_name, .extends = "Map.Entry", .hidden = true};
extern constexpr Class simple_entry_class{
    .name = "java.util.AbstractMap$SimpleEntry", .extends = "Map.Entry", .members = simple_members};
extern constexpr Class immutable_entry_class{.name = "java.util.AbstractMap$SimpleImmutableEntry",
                                             .extends = "Map.Entry",
                                             .members = immutable_members};

}  // namespace sluice::painless::collections
