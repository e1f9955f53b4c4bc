#include "painless/library/collections/iterator.hpp"

#include "painless/library/collections/functions.hpp"

namespace sluice::painless::collections {

Result<As<list_iterator_type>> list_iterator_at(Context& context, List& list, std::int32_t index) {
  if (const Status valid = check_position(context, list, index); !valid) return valid;
  Cursor cursor(context, {&list});
  cursor.move_to(to_size(index));
  return context.arena().make<Iterator>(cursor, Iterator::list_iterator);
}

As<enumeration_type> enumerate(Context& context, Collection collection) {
  return context.arena().make<Iterator>(Cursor(context, collection), Iterator::enumeration);
}

Iterator* descending_iterator(Context& context, Collection collection) {
  return context.arena().make<Iterator>(Cursor(context, collection, true));
}

namespace {

bool has_next(const Iterator& self) { return self.cursor.has_next(); }
Result<Value> next(Context& context, Iterator& self) { return self.cursor.next(context); }
Status remove_last(Context& context, Iterator& self) { return self.cursor.remove(context); }

// It goes through the receiver's methods, so that it serves every class of iterator.
Status for_each_remaining(Context& context, Value self, const Function& action) {
  while (true) {
    const Result<bool> more = convert<bool>(context, call_method(context, "hasNext", self));
    if (!more || !*more) return more.error();
    const auto visit = [&](Value item) { return as_consumer(action)(context, item).error(); };
    if (const Status visited = then(call_method(context, "next", self), visit); !visited) return visited;
  }
}

bool has_previous(const Iterator& self) { return self.cursor.position() != 0; }
std::int32_t next_index(const Iterator& self) { return to_int(self.cursor.position()); }
std::int32_t previous_index(const Iterator& self) { return next_index(self) - 1; }
Status insert(Context& context, Iterator& self, Value item) { return self.cursor.add(context, item); }
Status set(Context& context, Iterator& self, Value item) { return self.cursor.set(context, item); }

constexpr Member iterator_members[] = {
    method<for_each_remaining>(
        "forEachRemaining",
        {"def seen = []; def it = [1, 2].iterator(); it.next(); it.forEachRemaining(seen::add); seen",
         "[2]"}),
    method<has_next>("hasNext", {"[].iterator().hasNext()", "false"}),
    method<next>("next", {"['a': 1].entrySet().iterator().next()", "a=1"}),
    method<remove_last>("remove",
                        {"def list = [1, 2]; def it = list.iterator(); it.next(); it.remove(); list", "[2]"}),
};

constexpr Member list_iterator_members[] = {
    method<insert>("add", {"def list = [1, 3]; list.listIterator(1).add(2); list", "[1, 2, 3]"}),
    method<has_previous>("hasPrevious", {"[1].listIterator(1).hasPrevious()", "true"}),
    method<next_index>("nextIndex", {"[1].listIterator(1).nextIndex()", "1"}),
    method<previous_index>("previousIndex", {"[1].listIterator().previousIndex()", "-1"}),
    method<set>("set", {"def list = [1]; def it = list.listIterator(); it.next(); it.set(2); list", "[2]"}),
};

constexpr Member enumeration_members[] = {
    method<has_next>("hasMoreElements", {"Collections.enumeration([1]).hasMoreElements()", "true"}),
    method<next>("nextElement", {"Collections.enumeration([1]).nextElement()", "1"}),
};

}  // namespace

extern constexpr Class iterator_class{.name = Iterator::object_type.java_name, .members = iterator_members};
extern constexpr Class list_iterator_class{
    .name = Iterator::list_iterator.java_name, .extends = "Iterator", .members = list_iterator_members};
extern constexpr Class enumeration_class{.name = Iterator::enumeration.java_name,
                                         .members = enumeration_members};

}  // namespace sluice::painless::collections
