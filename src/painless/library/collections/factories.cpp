#include <algorithm>

#include "painless/library/collections/iterator.hpp"

// The members of java.util.Collections that make collections.
namespace sluice::painless::collections {
namespace {

List* singleton_list(Context& context, Value item) {
  return make_list(context, unmodifiable_list, {&item, 1});
}
List* empty_list(Context& context) { return make_list(context, unmodifiable_list, {}); }
List* unmodifiable(Context& context, const List& list) {
  return make_list(context, unmodifiable_list, list.items());
}

Result<List*> copies(Context& context, std::int32_t count, Value item) {
  if (count < 0) return context.fail(errors::illegal_argument, "List length = {}", count);
  List* list = empty_list(context);
  list->resize(to_size(count));
  std::ranges::fill(*list, item);
  return list;
}

template <MapClass type>
Value empty_map(Context& context) {
  Map* map = make_map(context.arena(), type);
  map->frozen = true;
  return map;
}

template <MapClass type>
Value empty_set(Context& context) {
  return make_set(context.arena(), empty_map<type>(context).as_map());
}

Map* singleton_map(Context& context, Value key, Value value) {
  Map& map = empty_map<hash_map>(context).as_map();
  map.add(counted_key(context, key), value);
  return &map;
}

As<set_type> singleton(Context& context, Value item) {
  return make_set(context.arena(), *singleton_map(context, item, true));
}

Result<Value> unmodifiable_map(Context& context, Map& map) {
  Map* copy = map.flavor == tree_map ? make_map_like(context.arena(), map)
                                     : make_map(context.arena(), linked_hash_map);
  const Status copied = put_all(context, *copy, map);
  copy->frozen = true;
  return then_give(copied, Value(copy));
}

Value unmodifiable_collection(Context& context, Elements collection) {
  if (const List* list = collection.list()) return unmodifiable(context, *list);
  auto* view = context.arena().make<MapCollection>(collection.view());
  view->unmodifiable = true;
  return view;
}

Result<As<set_type>> set_from_map(Context& context, Map& map) {
  if (!map.empty()) return context.fail(errors::illegal_argument, "Map is non-empty");
  return make_set(context.arena(), map);
}

Iterator* empty_iterator(Context& context) {
  return context.arena().make<Iterator>(Cursor(context, {List::make(context.arena(), 0)}));
}
Result<As<list_iterator_type>> empty_list_iterator(Context& context) {
  return list_iterator_at(context, *empty_list(context), 0);
}
As<enumeration_type> empty_enumeration(Context& context) { return enumerate(context, {empty_list(context)}); }
As<enumeration_type> enumeration(Context& context, Elements collection) {
  return enumerate(context, collection);
}

Result<Value> list(Context& context, Iterator& source) {
  List* items = List::make(context.arena());
  while (source.cursor.has_next()) {
    const Result<Value> item = source.cursor.next(context);
    if (!item) return item;
    items->push_back(*item);
  }
  return items;
}

/// Made for each use, since a script may store it in a document, where a processor could change it.
template <auto function>
constexpr Member fresh_field(std::string_view name, Example example) {
  Member member = static_field<function>(name, example);
  member.foldable = false;
  return member;
}

constexpr Member members[] = {
    fresh_field<empty_list>("EMPTY_LIST", {"Collections.EMPTY_LIST", "[]"}),
    fresh_field<empty_map<hash_map>>("EMPTY_MAP", {"Collections.EMPTY_MAP", "{}"}),
    fresh_field<empty_set<hash_map>>("EMPTY_SET", {"Collections.EMPTY_SET", "[]"}),
    static_method<empty_enumeration>("emptyEnumeration",
                                     {"Collections.emptyEnumeration().hasMoreElements()", "false"}),
    static_method<empty_iterator>("emptyIterator", {"Collections.emptyIterator().hasNext()", "false"}),
    static_method<empty_list>("emptyList", {"Collections.emptyList()", "[]"}),
    static_method<empty_list_iterator>("emptyListIterator",
                                       {"Collections.emptyListIterator().previousIndex()", "-1"}),
    static_method<empty_map<hash_map>>("emptyMap", {"Collections.emptyMap()", "{}"}),
    static_method<empty_map<tree_map>>("emptyNavigableMap",
                                       {"Collections.emptyNavigableMap().firstEntry()", "null"}),
    static_method<empty_set<tree_map>>("emptyNavigableSet",
                                       {"Collections.emptyNavigableSet().floor(1)", "null"}),
    static_method<empty_set<hash_map>>("emptySet", {"Collections.emptySet()", "[]"}),
    static_method<empty_map<tree_map>>("emptySortedMap", {"Collections.emptySortedMap().headMap(1)", "{}"}),
    static_method<empty_set<tree_map>>("emptySortedSet", {"Collections.emptySortedSet().headSet(1)", "[]"}),
    static_method<enumeration>("enumeration", {"Collections.enumeration([7]).nextElement()", "7"}),
    static_method<list>("list", {"Collections.list(Collections.enumeration([7, 8]))", "[7, 8]"}),
    static_method<copies>("nCopies", {"Collections.nCopies(2, 'a')", "[a, a]"}),
    static_method<set_from_map>("newSetFromMap",
                                {"def map = [:]; Collections.newSetFromMap(map).add('a'); map", "{a=true}"}),
    static_method<singleton>("singleton", {"Collections.singleton(1)", "[1]"}),
    static_method<singleton_list>("singletonList", {"Collections.singletonList(1)", "[1]"}),
    static_method<singleton_map>("singletonMap", {"Collections.singletonMap('a', 1)", "{a=1}"}),
    static_method<unmodifiable_collection>("unmodifiableCollection",
                                           {"Collections.unmodifiableCollection([1]).contains(1)", "true"}),
    static_method<unmodifiable>("unmodifiableList", {"Collections.unmodifiableList([1, 2])", "[1, 2]"}),
    static_method<unmodifiable_map>("unmodifiableMap",
                                    {"Collections.unmodifiableMap(['d': 1, 'a': 2])", "{a=2, d=1}"}),
    static_method<unmodifiable_map>(
        "unmodifiableNavigableMap",
        {"def map = new TreeMap(); map.a = 1; Collections.unmodifiableNavigableMap(map).lastEntry()", "a=1"}),
    static_method<unmodifiable_collection>(
        "unmodifiableNavigableSet",
        {"def set = new TreeSet(); set.add(1); Collections.unmodifiableNavigableSet(set).floor(2)", "1"}),
    static_method<unmodifiable_collection>(
        "unmodifiableSet",
        {"def set = new HashSet(); def view = Collections.unmodifiableSet(set); set.add(1); view", "[1]"}),
    static_method<unmodifiable_map>(
        "unmodifiableSortedMap",
        {"def map = new TreeMap(); map.a = 1; Collections.unmodifiableSortedMap(map).lastKey()", "a"}),
    static_method<unmodifiable_collection>(
        "unmodifiableSortedSet",
        {"def set = new TreeSet(); set.add(1); Collections.unmodifiableSortedSet(set).last()", "1"}),
};

}  // namespace

extern constexpr Class collections_class{
    .name = "java.util.Collections", .extends = "CollectionAlgorithms", .members = members};

}  // namespace sluice::painless::collections
