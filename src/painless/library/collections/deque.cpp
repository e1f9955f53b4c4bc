#include "painless/library/collections/iterator.hpp"
#include "painless/library/collections/list_classes.hpp"

namespace sluice::painless::collections {
namespace {

enum class End : bool { first, last };
enum class IfEmpty : bool { give_null, fail };

template <End end, IfEmpty if_empty>
Result<Value> peek(Context& context, List& self) {
  if (!self.empty()) return self[end == End::first ? 0 : self.size() - 1];
  if (if_empty == IfEmpty::give_null) return Value();
  return context.fail(self.flavor == stack ? errors::empty_stack : errors::no_such_element);
}

template <End end, IfEmpty if_empty>
Result<Value> take(Context& context, List& self) {
  return self.empty() ? peek<end, if_empty>(context, self)
                      : remove_at(context, self, end == End::first ? 0 : self.size() - 1);
}

Status prepend(Context& context, List& self, Value item) { return splice(context, self, 0, 0, {&item, 1}); }
Result<bool> offer_first(Context& context, List& self, Value item) {
  return then_give(prepend(context, self, item), true);
}

Result<bool> remove_last_occurrence(Context& context, List& self, Value item) {
  const std::int32_t index = last_index_of(context, self, item);
  return index < 0 ? false : then_give(splice(context, self, to_size(index), 1), true);
}

// A LinkedList is both a List, which removes by index, and a Deque, which removes by value.
Result<Value> remove_index_or_item(Context& context, List& self, Value which) {
  if (which.kind() != Kind::int32) return as_value(remove(context, {&self}, which));
  return remove_index(context, self, Binding<std::int32_t>::from(which));
}

Result<Value> push(Context& context, List& self, Value item) {
  return then_give(append(context, self, item), item);
}
bool is_empty(const List& self) { return self.empty(); }

std::int32_t search(Context& context, const List& self, Value item) {
  const std::int32_t index = last_index_of(context, self, item);
  return index < 0 ? -1 : to_int(self.size()) - index;
}

constexpr Member queue_members[] = {
    method<peek<End::first, IfEmpty::fail>>("element", {"new ArrayDeque([1, 2]).element()", "1"}),
    method<add>("offer", {"def queue = new ArrayDeque([1]); queue.offer(2); queue", "[1, 2]"}),
    method<peek<End::first, IfEmpty::give_null>>("peek", {"new ArrayDeque().peek()", "null"}),
    method<take<End::first, IfEmpty::give_null>>(
        "poll", {"def queue = new ArrayDeque([1]); [queue.poll(), queue.poll()]", "[1, null]"}),
    method<take<End::first, IfEmpty::fail>>(
        "remove", {"def queue = new ArrayDeque([1, 2]); [queue.remove(), queue]", "[1, [2]]"}),
};

constexpr Member deque_members[] = {
    method<prepend>("addFirst", {"def deque = new ArrayDeque([1]); deque.addFirst(2); deque", "[2, 1]"}),
    method<append>("addLast", {"def deque = new ArrayDeque([1]); deque.addLast(2); deque", "[1, 2]"}),
    method<descending_iterator>("descendingIterator",
                                {"new ArrayDeque([1, 2]).descendingIterator().next()", "2"}),
    method<peek<End::first, IfEmpty::fail>>("getFirst", {"new ArrayDeque([1, 2]).getFirst()", "1"}),
    method<peek<End::last, IfEmpty::fail>>("getLast", {"new ArrayDeque([1, 2]).getLast()", "2"}),
    method<offer_first>("offerFirst",
                        {"def deque = new ArrayDeque([1]); [deque.offerFirst(2), deque]", "[true, [2, 1]]"}),
    method<add>("offerLast",
                {"def deque = new ArrayDeque([1]); [deque.offerLast(2), deque]", "[true, [1, 2]]"}),
    method<peek<End::first, IfEmpty::give_null>>("peekFirst", {"new ArrayDeque([1, 2]).peekFirst()", "1"}),
    method<peek<End::last, IfEmpty::give_null>>("peekLast", {"new ArrayDeque([1, 2]).peekLast()", "2"}),
    method<take<End::first, IfEmpty::give_null>>(
        "pollFirst", {"def deque = new ArrayDeque([1, 2]); [deque.pollFirst(), deque]", "[1, [2]]"}),
    method<take<End::last, IfEmpty::give_null>>(
        "pollLast", {"def deque = new ArrayDeque([1, 2]); [deque.pollLast(), deque]", "[2, [1]]"}),
    method<take<End::first, IfEmpty::fail>>(
        "pop", {"def deque = new ArrayDeque([1, 2]); [deque.pop(), deque]", "[1, [2]]"}),
    method<prepend>("push", {"def deque = new ArrayDeque([1]); deque.push(2); deque", "[2, 1]"}),
    method<remove>("remove", {"def deque = new ArrayDeque([5, 6]); [deque.remove(5), deque]", "[true, [6]]"}),
    method<take<End::first, IfEmpty::fail>>(
        "removeFirst", {"def deque = new LinkedList([1, 2]); [deque.removeFirst(), deque]", "[1, [2]]"}),
    method<remove>(
        "removeFirstOccurrence",
        {"def deque = new LinkedList([1, 2, 1]); deque.removeFirstOccurrence(1); deque", "[2, 1]"}),
    method<take<End::last, IfEmpty::fail>>(
        "removeLast", {"def deque = new LinkedList([1, 2]); [deque.removeLast(), deque]", "[2, [1]]"}),
    method<remove_last_occurrence>(
        "removeLastOccurrence",
        {"def deque = new LinkedList([1, 2, 1]); deque.removeLastOccurrence(1); deque", "[1, 2]"}),
};

constexpr Member array_deque_members[] = {
    constructor<empty_list<array_deque>>({"new ArrayDeque()", "[]"}),
    constructor<list_of<array_deque>>({"new ArrayDeque([1, 2])", "[1, 2]"}),
    method<clone_list>("clone", {"def deque = new ArrayDeque([1]); deque.clone().push(2); deque", "[1]"}),
};

constexpr Member linked_list_members[] = {
    constructor<empty_list<linked_list>>({"new LinkedList()", "[]"}),
    constructor<list_of<linked_list>>({"new LinkedList([1, null])", "[1, null]"}),
    method<clone_list>("clone", {"def list = new LinkedList([1]); list.clone().push(2); list", "[1]"}),
    method<remove_index_or_item>("remove",
                                 {"def list = new LinkedList([5, 6]); [list.remove(1), list]", "[6, [5]]"}),
};

constexpr Member stack_members[] = {
    constructor<empty_list<stack>>({"new Stack()", "[]"}),
    method<is_empty>("empty", {"new Stack().empty()", "true"}),
    method<peek<End::last, IfEmpty::fail>>(
        "peek", {"def stack = new Stack(); stack.addAll([1, 2]); [stack.peek(), stack]", "[2, [1, 2]]"}),
    method<take<End::last, IfEmpty::fail>>(
        "pop", {"def stack = new Stack(); stack.addAll([1, 2]); [stack.pop(), stack]", "[2, [1]]"}),
    method<push>("push", {"def stack = new Stack(); stack.push(1); [stack.push(2), stack]", "[2, [1, 2]]"}),
    method<search>("search", {"def stack = new Stack(); stack.addAll([7, 8]); stack.search(7)", "2"}),
};

}  // namespace

extern constexpr Class queue_class{
    .name = "java.util.Queue", .extends = "Collection", .members = queue_members};
extern constexpr Class deque_class{.name = "java.util.Deque", .extends = "Queue", .members = deque_members};
extern constexpr Class array_deque_class =
    list_class_of(array_deque, "java.util.ArrayDeque", "AbstractCollection Deque", array_deque_members);
extern constexpr Class sequential_list_class{.name = "java.util.AbstractSequentialList",
                                             .extends = "AbstractList"};
extern constexpr Class linked_list_class =
    list_class_of(linked_list, "java.util.LinkedList", "AbstractSequentialList Deque", linked_list_members);
extern constexpr Class stack_class = list_class_of(stack, "java.util.Stack", "Vector", stack_members);

}  // namespace sluice::painless::collections
