#include "painless/library/collections/elements.hpp"

namespace sluice::painless::collections {
namespace {

template <MapClass type>
As<set_type> empty_set(Context& context) {
  return make_set(context.arena(), *make_map(context.arena(), type));
}

template <MapClass type>
Result<As<set_type>> set_of(Context& context, Elements source) {
  return then(make_set(context, source.items(context.arena()), type),
              [](MapCollection* set) { return As<set_type>(set); });
}

As<set_type> sorted_set(Context& context, Order order) {
  return make_set(context.arena(), *make_map(context.arena(), tree_map, order));
}

Result<Value> clone(Context& context, Collection self) {
  Map& map = *self.view().map;
  Map& copy = *make_map_like(context.arena(), map);
  return then_give(put_all(context, copy, map), Value(make_set(context.arena(), copy)));
}

constexpr Member set_members[] = {
    method<remove>("remove",
                   {"def map = ['a': 1, 'b': 2]; map.keySet().remove('a') + ' ' + map", "true {b=2}"}),
};

constexpr Member hash_set_members[] = {
    constructor<empty_set<hash_map>>({"def set = new HashSet(); [set.add(1), set.add(1)]", "[true, false]"}),
    constructor<set_of<hash_map>>({"new HashSet(['weir', 'dam', 'lock', 'dam'])", "[weir, dam, lock]"}),
    method<clone>("clone", {"def set = new HashSet([1]); set.clone().add(2); set", "[1]"}),
};

constexpr Member linked_hash_set_members[] = {
    constructor<empty_set<linked_hash_map>>(
        {"def set = new LinkedHashSet(); set.add(2); set.add(1); set", "[2, 1]"}),
    constructor<set_of<linked_hash_map>>({"new LinkedHashSet([3, 1, 3, 2])", "[3, 1, 2]"}),
};

constexpr Member tree_set_members[] = {
    constructor<empty_set<tree_map>>(
        {"def set = new TreeSet(); set.addAll(['weir', 'dam', 'lock']); set", "[dam, lock, weir]"}),
    constructor<sorted_set>(
        {"def set = new TreeSet(Comparator.reverseOrder()); set.addAll([1, 3, 2]); set", "[3, 2, 1]"}),
    method<clone>("clone",
                  {"def set = new TreeSet(); set.add(2); def copy = set.clone(); copy.add(1); [set, copy]",
                   "[[2], [1, 2]]"}),
};

constexpr Class view_class(MapCollection::Role role, std::string_view extends,
                           std::span<const Member> members = {}) {
  return {.name = MapCollection::types[role].java_name,
          .extends = extends,
          .members = members,
          .hidden = members.empty()};
}

}  // namespace

extern constexpr Class set_class{.name = set_type.name, .extends = "Collection", .members = set_members};
extern constexpr Class abstract_set_class{.name = "java.util.AbstractSet",
                                          .extends = "AbstractCollection Set"};
extern constexpr Class values_class = view_class(MapCollection::values, "AbstractCollection");
extern constexpr Class entry_set_class = view_class(MapCollection::entries, "AbstractSet");
extern constexpr Class key_set_class = view_class(MapCollection::keys, "AbstractSet");
extern constexpr Class sorted_key_set_class =
    view_class(MapCollection::sorted_keys, "AbstractSet NavigableSet");
extern constexpr Class hash_set_class = view_class(MapCollection::hash_set, "AbstractSet", hash_set_members);
extern constexpr Class linked_hash_set_class =
    view_class(MapCollection::linked_hash_set, "HashSet", linked_hash_set_members);
extern constexpr Class tree_set_class =
    view_class(MapCollection::tree_set, "AbstractSet NavigableSet", tree_set_members);

}  // namespace sluice::painless::collections
