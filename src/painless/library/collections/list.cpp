#include "painless/library/collections/iterator.hpp"
#include "painless/library/collections/list_classes.hpp"

namespace sluice::painless::collections {
namespace {

Result<bool> insert_all(Context& context, List& self, std::int32_t index, Elements other) {
  if (const Status valid = check_position(context, self, index); !valid) return valid;
  const List& items = *List::of(context.arena(), other.items(context.arena()));
  return then_give(splice(context, self, to_size(index), 0, items.items()), !items.empty());
}

std::int32_t length(const List& self) { return to_int(self.size()); }

Result<As<list_iterator_type>> list_iterator(Context& context, List& self) {
  return list_iterator_at(context, self, 0);
}

Status replace_all(Context& context, List& self, const Function& function) {
  if (const Status settable = check_settable(context, self); !settable) return settable;
  const std::size_t size = self.size();
  for (std::size_t index = 0; index < size; ++index) {
    const Result<Value> item = function(context, self[index]);
    if (!item) return item.error();
    if (self.size() != size) return context.fail(errors::concurrent_modification);
    self[index] = *item;
  }
  return {};
}

Result<List*> range(Context& context, List& self, std::int32_t from, std::int32_t to) {
  if (from < 0) return context.fail(errors::index_out_of_bounds, "fromIndex = {}", from);
  if (to > length(self)) return context.fail(errors::index_out_of_bounds, "toIndex = {}", to);
  if (from > to) return context.fail(errors::illegal_argument, "fromIndex({}) > toIndex({})", from, to);
  if (const Status current = check_current(context, self); !current) return current;
  return make_sub_list(context, self, to_size(from), to_size(to));
}

void trim_to_size(const List& /*self*/) {}

constexpr Member list_members[] = {
    method<insert_item>("add", {"def list = [1, 3]; list.add(1, 2); list", "[1, 2, 3]"}),
    method<insert_all>("addAll", {"def list = [1, 2]; list.addAll(1, list); list", "[1, 1, 2, 2]"}),
    method<get_item>("get", {"['a', 'b'].get(1)", "b"}),
    method<length>("getLength", {"['a', 'b'].getLength()", "2"}),
    method<index_of>("indexOf", {"[1, 2, 1].indexOf(1)", "0"}),
    method<last_index_of>("lastIndexOf", {"[1, 2, 1].lastIndexOf(1)", "2"}),
    method<list_iterator>("listIterator", {"[7, 8].listIterator().next()", "7"}),
    method<list_iterator_at>("listIterator", {"[7, 8].listIterator(1).next()", "8"}),
    method<remove_index>("remove", {"def list = [7, 8]; list.remove(0) + ' ' + list", "7 [8]"}),
    method<replace_all>("replaceAll", {"def list = [1, 2]; list.replaceAll(x -> 2 * x); list", "[2, 4]"}),
    method<set_item>("set", {"def list = [7, 8]; list.set(0, 9) + ' ' + list", "7 [9, 8]"}),
    method<sort>("sort", {"def list = [1, 3, 2]; list.sort((a, b) -> b - a); list", "[3, 2, 1]"}),
    method<range>("subList", {"def list = [1, 2, 3, 4]; list.subList(1, 3).clear(); list", "[1, 4]"}),
};

constexpr Member array_list_members[] = {
    constructor<empty_list<array_list>>({"new ArrayList()", "[]"}),
    constructor<list_of<array_list>>({"new ArrayList(['b': 1, 'a': 2].values())", "[2, 1]"}),
    method<clone_list>("clone", {"def list = [1]; list.clone().add(2); list", "[1]"}),
    method<trim_to_size>("trimToSize", {"def list = [1]; list.trimToSize(); list", "[1]"}),
};

}  // namespace

extern constexpr Class list_class{
    .name = "java.util.List", .extends = "Collection PathRoot", .members = list_members};
extern constexpr Class random_access_class{.name = "java.util.RandomAccess"};
extern constexpr Class abstract_collection_class{.name = "java.util.AbstractCollection",
                                                 .extends = "Collection"};
extern constexpr Class abstract_list_class{.name = "java.util.AbstractList",
                                           .extends = "AbstractCollection List"};
extern constexpr Class array_list_class =
    list_class_of(array_list, "java.util.ArrayList", "AbstractList RandomAccess", array_list_members);
extern constexpr Class sub_list_class =
    list_class_of(sub_list, "java.util.ArrayList$SubList", "AbstractList RandomAccess");
extern constexpr Class fixed_size_list_class =
    list_class_of(fixed_size_list, "java.util.Arrays$ArrayList", "AbstractList RandomAccess");
extern constexpr Class unmodifiable_list_class = list_class_of(
    unmodifiable_list, "java.util.Collections$UnmodifiableRandomAccessList", "List RandomAccess");

}  // namespace sluice::painless::collections
