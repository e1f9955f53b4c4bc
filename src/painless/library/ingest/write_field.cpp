#include <array>

#include "painless/binding/bind.hpp"
#include "painless/binding/registry.hpp"
#include "painless/binding/work.hpp"
#include "painless/library/ingest/field.hpp"

namespace sluice::painless {
namespace {

Result<Field*> chained(Field& self, Status status) { return status ? Result<Field*>(&self) : status; }

/// Null unless the field holds one.
List* list_in(const Field& self) {
  const Value* value = self.find();
  return value != nullptr && value->is_list() && !is_array(*value) ? &value->as_list() : nullptr;
}

std::string_view name(const Field& self) { return self.name(); }
bool exists(const Field& self) { return self.find() != nullptr; }
bool is_empty(const Field& self) { return self.values().empty(); }
std::int32_t size(const Field& self) { return static_cast<std::int32_t>(self.values().size()); }
Value get(const Field& self, Value fallback) { return exists(self) ? *self.find() : fallback; }

Value get_at(const Field& self, std::int32_t index, Value fallback) {
  return index >= 0 && index < size(self) ? self.values()[static_cast<std::size_t>(index)] : fallback;
}

Result<Value> iterator(Context& context, const Field& self) {
  List* list = list_in(self);
  return call_method(context, "iterator", list != nullptr ? list : List::of(context.arena(), self.values()));
}

Result<bool> has_value(Context& context, const Field& self, const Function& predicate) {
  context.work(2 * self.values().size());
  for (const Value value : self.values()) {
    if (const Result<bool> found = predicate.test(context, value); !found || *found) return found;
  }
  return false;
}

Result<Field*> set(Context& context, Field& self, Value value) {
  const NestedDocument* document = object_cast<NestedDocument>(value);
  return chained(self, self.set(context, document != nullptr ? document->fields : value));
}

Result<Field*> append(Context& context, Field& self, Value value) {
  if (const NestedDocument* document = object_cast<NestedDocument>(value)) value = document->fields;
  if (List* list = list_in(self))
    return chained(self, call_method(context, "add", list, std::array{value}).error());
  List* list =
      get(self, {}).is_null() ? List::make(context.arena()) : List::of(context.arena(), self.values());
  list->push_back(value);
  return set(context, self, list);
}

Status remove(Context& context, const Field& self) { return self.remove(context); }

template <bool overwrites>
Result<Field*> move(Context& context, Field& self, Value destination) {
  const Field* given = object_cast<Field>(destination);
  if (given == nullptr && !destination.is_string()) {
    return context.fail(errors::illegal_argument, "Cannot call {} with [{}], must be String or WriteField",
                        overwrites ? "overwrite" : "move", destination);
  }
  Field* target =
      context.arena().make<Field>(given != nullptr ? *given : self.sibling(destination.as_string()));
  if (!overwrites && !is_empty(*target))
    return context.fail(errors::illegal_argument, "Cannot move to non-empty destination [{}]",
                        target->name());
  const bool existed = exists(self);
  const Value value = get(self, {});
  if (const Status removed = self.remove(context); !removed) return removed;
  self = *target;
  return chained(self, existed ? self.set(context, value) : self.remove(context));
}

Result<Field*> transform(Context& context, Field& self, const Function& function) {
  if (List* list = list_in(self))
    return chained(self, call_method(context, "replaceAll", list, std::array{Value(&function)}).error());
  if (!exists(self)) return &self;
  const Result<Value> replacement = function(context, *self.find());
  return replacement ? set(context, self, *replacement) : replacement.error();
}

/// Leaves them in a HashSet's order.
Result<Field*> deduplicate(Context& context, Field& self) {
  List* list = list_in(self);
  if (list == nullptr) return &self;
  if (const Status writable = context.check_writable(*list); !writable) return writable;
  Map& distinct = *Map::make(context.arena(), list->size());
  for (const Value item : *list) distinct.set(counted_key(context, item), {});
  distinct.assume_peak(list->size());
  list->resize(0);
  for (const Map::Entry* entry : distinct.in_java_order(context.arena())) list->push_back(entry->key.value());
  return &self;
}

Result<Field*> remove_values_if(Context& context, Field& self, const Function& predicate) {
  if (List* list = list_in(self))
    return chained(self, call_method(context, "removeIf", list, std::array{Value(&predicate)}).error());
  const Result<bool> doomed = has_value(context, self, predicate);
  return chained(self, doomed && *doomed ? self.remove(context) : doomed.error());
}

Result<Field*> remove_value(Context& context, Field& self, std::int32_t index) {
  if (index < 0 || index >= size(self)) return &self;
  List* list = list_in(self);
  return chained(self, list != nullptr
                           ? call_method(context, "remove", list, std::array{Value(index)}).error()
                           : self.remove(context));
}

Result<NestedDocument*> as_document(Context& context, const Field& self, Value value) {
  if (value.is_map()) return context.arena().make<NestedDocument>(self, &value.as_map());
  return context.fail(errors::illegal_state, "Unexpected value [{}] of type [{}] at [{}] for doc()", value,
                      class_name_of(value), self.name());
}

/// Adds empty documents until there is one at `index`.
Result<NestedDocument*> document_at(Context& context, Field& self, std::int32_t index) {
  if (index < 0)
    return context.fail(errors::index_out_of_bounds, "Index {} out of bounds for length {}", index,
                        size(self));
  if (const Value held = get(self, {}); !held.is_null() && !held.is_map() && list_in(self) == nullptr)
    return as_document(context, self, held);
  while (list_in(self) == nullptr ? index > 0 || get(self, {}).is_null() : index >= size(self)) {
    context.step();
    if (const Result<Field*> added = append(context, self, Map::make(context.arena())); !added)
      return added.error();
  }
  return as_document(context, self, get_at(self, index, {}));
}

Result<NestedDocument*> new_document(Context& context, Field& self) {
  return document_at(context, self, get(self, {}).is_null() ? 0 : size(self));
}

Result<List*> documents(Context& context, const Field& self) {
  List* all = List::make(context.arena());
  for (const Value value : self.values()) {
    const Result<NestedDocument*> document = as_document(context, self, value);
    if (!document) return document.error();
    all->push_back(*document);
  }
  return all;
}

constexpr Member members[] = {
    method<append>("append", {"field('a').set(1).append(2); ctx", "{a=[1, 2]}"}),
    method<deduplicate>("deduplicate", {"field('a').set([2, 1, 2]).deduplicate(); ctx", "{a=[1, 2]}"}),
    method<new_document>("doc",
                         {"field('a').doc().field('b').set(1); field('a').doc(); ctx", "{a=[{b=1}, {}]}"}),
    method<document_at>("doc", {"field('a').doc(1).field('b').set(1); ctx", "{a=[{}, {b=1}]}"}),
    method<documents>("docs", {"ctx.a = [[:], [:]]; for (d in field('a').docs()) { d.field('b').set(1) } ctx",
                               "{a=[{b=1}, {b=1}]}"}),
    method<exists>("exists",
                   {"ctx['a.b'] = null; [field('a.b').exists(), field('a').exists()]", "[true, false]"}),
    method<get>("get", {"field('a').get('none')", "none"}),
    method<get_at>("get", {"field('a').set([4, 5]).get(1, 0)", "5"}),
    method<name>("getName", {"field('a.b').name", "a.b"}),
    method<has_value>("hasValue", {"field('a').set([4, 5]).hasValue(v -> v > 4)", "true"}),
    method<is_empty>("isEmpty", {"field('a').set([]).isEmpty()", "true"}),
    method<iterator>("iterator", {"field('a').set(4).iterator().next()", "4"}),
    method<move<false>>("move", {"field('a').set(1).move('b.c'); ctx", "{b={c=1}}"}),
    method<move<true>>("overwrite", {"ctx.b = 2; field('a').set(1).overwrite(field('b')); ctx", "{b=1}"}),
    method<remove>("remove", {"field('a.b').set(1).remove(); ctx", "{a={}}"}),
    method<remove_value>("removeValue", {"field('a').set([4, 5]).removeValue(0); ctx", "{a=[5]}"}),
    method<remove_values_if>("removeValuesIf",
                             {"field('a').set([4, 5]).removeValuesIf(v -> v > 4); ctx", "{a=[4]}"}),
    method<set>("set", {"ctx['a.b'] = 1; field('a.b').set(2); ctx", "{a.b=2}"}),
    method<size>("size", {"field('a').set('one').size()", "1"}),
    method<transform>("transform", {"field('a').set([4, 5]).transform(v -> v * 2); ctx", "{a=[8, 10]}"}),
};

}  // namespace

extern constexpr Class write_field_class{
    .name = Field::object_type.java_name, .extends = "Iterable", .members = members};

}  // namespace sluice::painless
