#include "document/java.hpp"

#include "painless/library/collections/functions.hpp"
#include "painless/library/collections/iterator.hpp"

namespace sluice::painless::collections {
namespace {

/// Calls the function with each key and value, and then `use(entry, result)`.
template <class Use>
Status visit_entries(Context& context, Map& map, const Function& function, Use use) {
  const MapStamp stamp(map);
  count_keys(context, map);
  for (Map::Entry* entry : map.in_java_order(context.arena())) {
    if (entry->key.is_removed()) return context.fail(errors::concurrent_modification);
    const Result<Value> result = function(context, entry->key.value(), entry->value);
    if (!result) return result.error();
    if (const Status unchanged = stamp.check(context, map); !unchanged) return unchanged;
    use(*entry, *result);
  }
  return {};
}

std::int32_t size(const Map& self) { return to_int(self.size()); }
bool is_empty(const Map& self) { return self.empty(); }

Result<Value> get_or(Context& context, const Map& self, Value key, Value fallback) {
  return then(find(context, self, key),
              [&](const Map::Entry* entry) { return entry != nullptr ? entry->value : fallback; });
}

Result<Value> get(Context& context, const Map& self, Value key) { return get_or(context, self, key, {}); }

Result<bool> contains_key(Context& context, const Map& self, Value key) {
  return then(find(context, self, key), [](const Map::Entry* entry) { return entry != nullptr; });
}

Collection values(Context& context, Map& self) { return view_of(context, self, MapCollection::values); }
As<set_type> entry_set(Context& context, Map& self) {
  return view_of(context, self, MapCollection::entries).value;
}
As<set_type> key_set(Context& context, Map& self) {
  return view_of(context, self, self.flavor == tree_map ? MapCollection::sorted_keys : MapCollection::keys)
      .value;
}

Result<bool> contains_value(Context& context, Map& self, Value value) {
  return contains(context, values(context, self), value);
}
Status clear_map(Context& context, Map& self) { return clear(context, values(context, self)); }

/// Calls `change` with the key's entry, if there is one, and otherwise gives a T that is null or false.
template <class T, class Change>
Result<T> change_entry(Context& context, Map& map, Value key, Change change) {
  if (map.frozen && map.empty()) return T{};
  if (const Status writable = context.check_writable(map); !writable) return writable;
  return then(find(context, map, key), [&](Map::Entry* entry) {
    return entry != nullptr ? Result<T>(change(*entry)) : Result<T>(T{});
  });
}

Result<Value> remove_key(Context& context, Map& self, Value key) {
  return change_entry<Value>(context, self, key, [&](Map::Entry& entry) {
    return then_give(remove_entry(context, self, entry), entry.value);
  });
}

Result<bool> remove_pair(Context& context, Map& self, Value key, Value value) {
  return change_entry<bool>(context, self, key, [&](Map::Entry& entry) {
    return counted_equals(context, entry.value, value) ? then_give(remove_entry(context, self, entry), true)
                                                       : false;
  });
}

Result<Value> replace(Context& context, Map& self, Value key, Value value) {
  return change_entry<Value>(context, self, key,
                             [&](Map::Entry& entry) { return std::exchange(entry.value, value); });
}

Result<bool> replace_pair(Context& context, Map& self, Value key, Value expected, Value value) {
  return change_entry<bool>(context, self, key, [&](Map::Entry& entry) {
    const bool matches = counted_equals(context, entry.value, expected);
    if (matches) entry.value = value;
    return matches;
  });
}

Result<Value> put_if_absent(Context& context, Map& self, Value key, Value value) {
  return then(get(context, self, key), [&](Value present) {
    return present.is_null() || self.frozen ? put(context, self, key, value) : present;
  });
}

Result<Value> compute(Context& context, Map& self, Value key, const Function& function) {
  return then(find_to_compute(context, self, key), [&](Map::Entry* entry) {
    const MapStamp stamp(self);
    return store_computed(context, self, stamp, entry, key,
                          function(context, key, entry != nullptr ? entry->value : Value()));
  });
}

Result<Value> compute_if_present(Context& context, Map& self, Value key, const Function& function) {
  return change_entry<Value>(context, self, key, [&](Map::Entry& entry) {
    const MapStamp stamp(self);
    return entry.value.is_null()
               ? Value()
               : store_computed(context, self, stamp, &entry, key, function(context, key, entry.value));
  });
}

template <MapClass type>
Map* empty_map(Context& context) {
  return make_map(context.arena(), type);
}

template <MapClass type>
Result<Map*> map_of(Context& context, Map& source) {
  Map* map = make_map(context.arena(), type, {}, source.size());
  return then_give(put_all(context, *map, source), map);
}

Map* sorted_map(Context& context, Order order) { return make_map(context.arena(), tree_map, order); }

Result<Value> clone(Context& context, Map& self) {
  Map* copy = make_map_like(context.arena(), self);
  return then_give(put_all(context, *copy, self), Value(copy));
}

Value clone_table(Context& context, const Map& self) {
  Map* copy = make_map_like(context.arena(), self);
  copy->order->table_size = self.order->table_size;
  for (const Map::Entry& entry : self) copy->add(entry.key, entry.value);
  return copy;
}

template <MapCollection::Role role>
As<enumeration_type> enumerate_part(Context& context, Map& self) {
  return enumerate(context, view_of(context, self, role));
}

constexpr Member map_members[] = {
    method<clear_map>("clear", {"def map = ['a': 1]; map.clear(); map", "{}"}),
    method<compute>("compute", {"def map = ['a': 1]; map.compute('a', (k, v) -> k + v); map", "{a=a1}"}),
    method<compute_if_absent>("computeIfAbsent",
                              {"def map = [:]; map.computeIfAbsent('a', k -> []).add(1); map", "{a=[1]}"}),
    method<compute_if_present>("computeIfPresent",
                               {"def map = ['a': 1]; map.computeIfPresent('a', (k, v) -> null); map", "{}"}),
    method<contains_key>("containsKey", {"['a': null].containsKey('a')", "true"}),
    method<contains_value>("containsValue", {"['a': 1].containsValue(1L)", "false"}),
    method<entry_set>("entrySet", {"['b': 1, 'a': 2].entrySet()", "[a=2, b=1]"}),
    method<for_each_entry>(
        "forEach", {"def seen = []; ['b': 1, 'a': 2].forEach((k, v) -> seen.add(k + v)); seen", "[a2, b1]"}),
    method<get>("get", {"['a': 1].get('a')", "1"}),
    method<get_or>("getOrDefault", {"['a': 1].getOrDefault('b', 2)", "2"}),
    method<is_empty>("isEmpty", {"[:].isEmpty()", "true"}),
    method<key_set>("keySet", {"['weir': 1, 'dam': 2, 'lock': 3].keySet()", "[weir, dam, lock]"}),
    method<merge>("merge", {"def map = ['a': 1]; map.merge('a', 2, (a, b) -> a + b); map", "{a=3}"}),
    method<put>("put", {"def map = ['a': 1]; map.put('a', 2) + ' ' + map", "1 {a=2}"}),
    method<put_all>("putAll", {"def map = ['a': 1]; map.putAll(['b': 2]); map", "{a=1, b=2}"}),
    method<put_if_absent>("putIfAbsent", {"def map = ['a': 1]; map.putIfAbsent('a', 2); map", "{a=1}"}),
    method<remove_key>("remove", {"def map = ['a': 1]; map.remove('a') + ' ' + map", "1 {}"}),
    method<remove_pair>("remove", {"def map = ['a': 1]; map.remove('a', 2) + ' ' + map", "false {a=1}"}),
    method<replace>("replace",
                    {"def map = ['a': 1]; map.replace('a', 2); map.replace('b', 3); map", "{a=2}"}),
    method<replace_pair>("replace", {"def map = ['a': 1]; map.replace('a', 1, 2) + ' ' + map", "true {a=2}"}),
    method<replace_values>("replaceAll",
                           {"def map = ['a': 1]; map.replaceAll((k, v) -> k + v); map", "{a=a1}"}),
    method<size>("size", {"['a': 1].size()", "1"}),
    method<values>("values", {"['b': 1, 'a': 2].values()", "[2, 1]"}),
};

constexpr Member hash_map_members[] = {
    constructor<empty_map<hash_map>>({"new HashMap()", "{}"}),
    constructor<map_of<hash_map>>({"new HashMap(['a': 1, 'd': 2])", "{d=2, a=1}"}),
    method<clone>("clone", {"def map = ['a': 1]; map.clone().clear(); map", "{a=1}"}),
};

constexpr Member linked_hash_map_members[] = {
    constructor<empty_map<linked_hash_map>>(
        {"def map = new LinkedHashMap(); map.b = 1; map.a = 2; map", "{b=1, a=2}"}),
    constructor<map_of<linked_hash_map>>(
        {"def map = new LinkedHashMap(['b': 1]); map.a = 2; map", "{b=1, a=2}"}),
};

constexpr Member tree_map_members[] = {
    constructor<empty_map<tree_map>>(
        {"def map = new TreeMap(); map.weir = 1; map.dam = 2; map.lock = 3; map", "{dam=2, lock=3, weir=1}"}),
    constructor<sorted_map>(
        {"def map = new TreeMap(Comparator.reverseOrder()); map.a = 1; map.b = 2; map", "{b=2, a=1}"}),
    method<clone>("clone",
                  {"def map = new TreeMap(); map.b = 1; def copy = map.clone(); copy.a = 2; [map, copy]",
                   "[{b=1}, {a=2, b=1}]"}),
};

constexpr Member hash_table_members[] = {
    constructor<empty_map<hash_table>>(
        {"def map = new Hashtable(); map.a = 1; map.b = 2; map.l = 3; map", "{b=2, l=3, a=1}"}),
    constructor<map_of<hash_table>>(
        {"new Hashtable(['weir': 1, 'dam': 2, 'lock': 3])", "{dam=2, lock=3, weir=1}"}),
    method<clone_table>("clone", {"def map = new Hashtable(['a': 1, 'l': 2]); [map, map.clone()]",
                                  "[{l=2, a=1}, {l=2, a=1}]"}),
    method<enumerate_part<MapCollection::values>>("elements",
                                                  {"new Hashtable(['a': 1]).elements().nextElement()", "1"}),
    method<enumerate_part<MapCollection::keys>>("keys",
                                                {"new Hashtable(['a': 1]).keys().nextElement()", "a"}),
};

}  // namespace

Status for_each_entry(Context& context, Map& map, const Function& action) {
  return visit_entries(context, map, as_consumer(action), [](Map::Entry&, Value) {});
}

Status replace_values(Context& context, Map& map, const Function& function) {
  if (const Status writable = context.check_writable(map); !writable) return writable;
  return visit_entries(context, map, function, [](Map::Entry& entry, Value result) { entry.value = result; });
}

extern constexpr Class map_class{
    .name = "java.util.Map", .extends = "MapAugmentation PathRoot", .members = map_members};
extern constexpr Class abstract_map_class{.name = "java.util.AbstractMap", .extends = "Map"};
extern constexpr Class hash_map_class{
    .name = "java.util.HashMap", .extends = "AbstractMap", .members = hash_map_members, .kind = Kind::map};
extern constexpr Class linked_hash_map_class{.name = "java.util.LinkedHashMap",
                                             .extends = "HashMap",
                                             .members = linked_hash_map_members,
                                             .kind = Kind::map,
                                             .flavor = linked_hash_map};
extern constexpr Class tree_map_class{.name = "java.util.TreeMap",
                                      .extends = "AbstractMap NavigableMap",
                                      .members = tree_map_members,
                                      .kind = Kind::map,
                                      .flavor = tree_map};

extern constexpr Class hash_table_class{.name = "java.util.Hashtable",
                                        .extends = "Map",
                                        .members = hash_table_members,
                                        .kind = Kind::map,
                                        .flavor = hash_table};

}  // namespace sluice::painless::collections
