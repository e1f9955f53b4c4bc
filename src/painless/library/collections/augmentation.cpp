#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/library/collections/cursor.hpp"
#include "painless/library/collections/functions.hpp"
#include "painless/library/collections/iterator.hpp"

// The methods that Painless adds to collections and maps. Most serve both: a collection's function takes an
// element, and a map's a key and a value.
namespace sluice::painless::collections {
namespace {

/// Calls the function for each element or entry, until `use(element, result)` gives true.
template <class Use>
Result<bool> walk(Context& context, Value self, const Function& function, Use use) {
  Cursor cursor(context,
                self.is_map() ? view_of(context, self.as_map(), MapCollection::entries) : Collection{self});
  while (cursor.has_next()) {
    const Result<Value> element = cursor.next(context);
    if (!element) return element.error();
    const MapEntry* entry = self.is_map() ? object_cast<MapEntry>(*element) : nullptr;
    const Result<Value> result =
        entry != nullptr ? function(context, entry->key.value(), entry->value) : function(context, *element);
    if (!result) return result.error();
    if (const Result<bool> done = use(*element, *result); !done || *done) return done;
  }
  return false;
}

/// The same for a predicate.
template <class Use>
Result<bool> sift(Context& context, Value self, const Function& predicate, Use use) {
  return walk(context, self, predicate, [&](Value element, Value result) {
    return then(convert<bool>(context, result), [&](bool holds) { return use(element, holds); });
  });
}

/// An empty container for some of the receiver's elements.
Value make_part(Context& context, Value self) {
  if (!self.is_map()) return List::make(context.arena());
  return make_map(context.arena(), self.as_map().flavor == tree_map ? tree_map : linked_hash_map);
}

Result<bool> keep_in(Context& context, Value part, Value element) {
  if (part.is_list()) return then_give(append(context, part.as_list(), element), false);
  const MapEntry& entry = *object_cast<MapEntry>(element);
  return then_give(put(context, part.as_map(), entry.key.value(), entry.value).error(), false);
}

Result<bool> any(Context& context, Value self, const Function& predicate) {
  return sift(context, self, predicate, [](Value, bool holds) { return holds; });
}

Result<bool> every(Context& context, Value self, const Function& predicate) {
  return then(sift(context, self, predicate, [](Value, bool holds) { return !holds; }),
              [](bool broken) { return !broken; });
}

Result<std::int32_t> count(Context& context, Value self, const Function& predicate) {
  std::int32_t total = 0;
  const Result<bool> done = sift(context, self, predicate, [&](Value, bool holds) {
    total += holds ? 1 : 0;
    return false;
  });
  return then_give(done.error(), total);
}

Result<Value> find_element(Context& context, Value self, const Function& predicate) {
  Value last;
  const Result<bool> found = sift(context, self, predicate, [&](Value element, bool holds) {
    last = element;
    return holds;
  });
  return then(found, [&](bool holds) { return holds ? last : Value(); });
}

Result<Value> find_all(Context& context, Value self, const Function& predicate) {
  const Value part = make_part(context, self);
  const auto keep = [&](Value element, bool holds) {
    return holds ? keep_in(context, part, element) : false;
  };
  return then_give(sift(context, self, predicate, keep).error(), part);
}

Result<List*> split(Context& context, Value self, const Function& predicate) {
  const std::array parts{make_part(context, self), make_part(context, self)};
  const auto keep = [&](Value element, bool holds) {
    return keep_in(context, parts[holds ? 0 : 1], element);
  };
  return then_give(sift(context, self, predicate, keep).error(), List::of(context.arena(), parts));
}

Result<Value> find_result_or(Context& context, Value self, Value fallback, const Function& function) {
  const Result<bool> done = walk(context, self, function, [&](Value, Value result) {
    if (!result.is_null()) fallback = result;
    return !result.is_null();
  });
  return then_give(done.error(), fallback);
}

Result<Value> find_result(Context& context, Value self, const Function& function) {
  return find_result_or(context, self, {}, function);
}

template <bool keeps_null>
Result<List*> results(Context& context, Value self, const Function& function) {
  List* list = List::make(context.arena());
  const Result<bool> done = walk(context, self, function, [&](Value, Value result) {
    if (keeps_null || !result.is_null()) list->push_back(result);
    return false;
  });
  return then_give(done.error(), list);
}

Result<Value> collect_into(Context& context, Value self, Elements target, const Function& function) {
  const auto keep = [&](Value, Value result) {
    return then_give(add(context, target, result).error(), false);
  };
  return then_give(walk(context, self, function, keep).error(), target.value);
}

Result<Map*> group_by(Context& context, Value self, const Function& function) {
  Map* groups = make_map(context.arena(), linked_hash_map);
  const Result<bool> done = walk(context, self, function, [&](Value element, Value result) {
    const Key key = counted_key(context, result);
    const Value* group = groups->find(key);
    return keep_in(context, group != nullptr ? *group : groups->add(key, make_part(context, self)), element);
  });
  return then_give(done.error(), groups);
}

Result<double> sum_of(Context& context, Value self, const Function& function) {
  double total = 0;
  const Result<bool> done = walk(context, self, function, [&](Value, Value result) {
    return then(convert<double>(context, result), [&](double number) {
      total += number;
      return false;
    });
  });
  return then_give(done.error(), total);
}

Result<double> sum(Context& context, Collection self) {
  double total = 0;
  for (const Value item : self.items(context.arena())) {
    if (item.is_null()) {
      return context.fail(errors::null_pointer,
                          R"text(Cannot invoke "java.lang.Number.doubleValue()" because "t" is null)text");
    }
    const bool is_plain = item.is_floating() || (item.is_integral() && item.kind() != Kind::character);
    if (!is_plain && !is_instance(item, "Number")) return cannot_cast(context, item, "java.lang.Number");
    const Result<double> number =
        convert<double>(context, is_plain ? item : call_method(context, "doubleValue", item));
    if (!number) return number;
    total += *number;
  }
  return total;
}

Status visit_each(Context& context, Collection self, const Function& action) {
  const Function& consumer = as_consumer(action);
  return for_each(context, self, [&](Value item) { return consumer(context, item).error(); });
}

Result<Value> each(Context& context, Value self, const Function& action) {
  return then_give(
      self.is_map() ? for_each_entry(context, self.as_map(), action) : visit_each(context, {self}, action),
      self);
}

Result<Value> each_with_index(Context& context, Collection self, const Function& action) {
  std::int32_t index = 0;
  return then_give(
      for_each(context, self, [&](Value item) { return action(context, item, index++).error(); }),
      self.value);
}

std::string_view join(Context& context, Collection self, std::optional<std::string_view> separator) {
  const std::span items = self.items(context.arena());
  Text text(context.arena());
  append_joined(text, items, separator.value_or("null"));
  return text.finish();
}

Collection as_collection(Collection self) { return self; }

List* as_list(Context& context, Collection self) {
  List* list = self.list();
  if (list != nullptr && list->flavor != array_deque && list->flavor != priority_queue) return list;
  return List::of(context.arena(), self.items(context.arena()));
}

Iterator* iterator(Context& context, Collection self) {
  return context.arena().make<Iterator>(Cursor(context, self));
}

constexpr Member iterable_members[] = {
    method<any>("any", {"[1, 2].any(x -> x > 1)", "true"}),
    method<as_collection>("asCollection", {"[1, 2].asCollection()", "[1, 2]"}),
    method<as_list>("asList", {"['b': 1, 'a': 2].keySet().asList().get(0)", "a"}),
    method<each>("each", {"def seen = []; [1, 2].each(x -> seen.add(-x)).size() + ' ' + seen", "2 [-1, -2]"}),
    method<each_with_index>(
        "eachWithIndex",
        {"def seen = []; ['a', 'b'].eachWithIndex((x, i) -> seen.add(x + i)); seen", "[a0, b1]"}),
    method<every>("every", {"[1, 2].every(x -> x > 1)", "false"}),
    method<results<false>>("findResults", {"[1, 2].findResults(x -> x > 1 ? 'n' + x : null)", "[n2]"}),
    method<visit_each>("forEach", {"def seen = []; [1, 2].forEach(x -> seen.add(2 * x)); seen", "[2, 4]"}),
    method<group_by>("groupBy", {"[1, 2, 3].groupBy(x -> x % 2)", "{1=[1, 3], 0=[2]}"}),
    method<iterator>("iterator", {"[7, 8].iterator().next()", "7"}),
    method<join>("join", {"['a', 1, null].join('-')", "a-1-null"}),
    method<sum>("sum", {"[1, 2L, 0.5].sum()", "3.5"}),
    method<sum_of>("sum", {"['a', 'bc'].sum(x -> x.length())", "3.0"}),
};

constexpr Member collection_members[] = {
    method<results<true>>("collect", {"[1, 2].collect(x -> 2 * x)", "[2, 4]"}),
    method<collect_into>("collect", {"[1, 2, 3].collect(new HashSet(), x -> x % 2)", "[0, 1]"}),
    method<find_element>("find", {"[1, 2, 3].find(x -> x > 1)", "2"}),
    method<find_all>("findAll", {"[1, 2, 3].findAll(x -> x > 1)", "[2, 3]"}),
    method<find_result>("findResult", {"[1, 2, 3].findResult(x -> x > 1 ? 'n' + x : null)", "n2"}),
    method<find_result_or>("findResult", {"[1].findResult('none', x -> null)", "none"}),
    method<split>("split", {"[1, 2, 3].split(x -> x > 1)", "[[2, 3], [1]]"}),
};

constexpr Member map_members[] = {
    method<results<true>>("collect", {"['b': 1, 'a': 2].collect((k, v) -> k + v)", "[a2, b1]"}),
    method<collect_into>("collect", {"['a': 2].collect([0], (k, v) -> v)", "[0, 2]"}),
    method<count>("count", {"['a': 1, 'b': 2].count((k, v) -> v > 1)", "1"}),
    method<each>("each",
                 {"def seen = []; ['a': 1].each((k, v) -> seen.add(k + v)).size() + ' ' + seen", "1 [a1]"}),
    method<every>("every", {"['a': 1, 'b': 2].every((k, v) -> v > 0)", "true"}),
    method<find_element>("find", {"['a': 1, 'b': 2].find((k, v) -> v > 1)", "b=2"}),
    method<find_all>("findAll", {"['a': 1, 'b': 2].findAll((k, v) -> v > 1)", "{b=2}"}),
    method<find_result>("findResult", {"['a': 1, 'b': 2].findResult((k, v) -> v > 1 ? k : null)", "b"}),
    method<find_result_or>("findResult", {"['a': 1].findResult('none', (k, v) -> null)", "none"}),
    method<results<false>>("findResults",
                           {"['a': 1, 'b': 2].findResults((k, v) -> v > 1 ? k : null)", "[b]"}),
    method<group_by>("groupBy",
                     {"['a': 1, 'b': 2, 'c': 3].groupBy((k, v) -> v % 2)", "{1={a=1, c=3}, 0={b=2}}"}),
};

}  // namespace

void append_joined(Text& text, std::span<const Value> items, std::string_view separator) {
  for (const Value& item : items) {
    if (&item != items.data()) text.append(separator);
    java::append(text, item);
  }
}

extern constexpr Class iterable_class{
    .name = "java.lang.Iterable", .extends = "Splittable", .members = iterable_members};
extern constexpr Class collection_augmentation_class{
    .name = "CollectionAugmentation", .members = collection_members, .hidden = true};
extern constexpr Class map_augmentation_class{
    .name = "MapAugmentation", .members = map_members, .hidden = true};

}  // namespace sluice::painless::collections
