#include <algorithm>

#include "painless/library/collections/iterator.hpp"
#include "painless/library/collections/list_classes.hpp"

namespace sluice::painless::collections {
namespace {

Result<Value> element_at(Context& context, List& self, std::int32_t index) {
  if (index < to_int(self.size())) return get_item(context, self, index);
  return context.fail(errors::array_index_out_of_bounds, "{} >= {}", index, self.size());
}

Status set_element_at(Context& context, List& self, Value item, std::int32_t index) {
  return then(element_at(context, self, index),
              [&](Value) { return set_item(context, self, index, item).error(); });
}

Status remove_element_at(Context& context, List& self, std::int32_t index) {
  return then(element_at(context, self, index),
              [&](Value) { return splice(context, self, to_size(index), 1); });
}

Status insert_element_at(Context& context, List& self, Value item, std::int32_t index) {
  return insert_item(context, self, index, item);
}

template <bool last>
Result<Value> end_element(Context& context, List& self) {
  if (self.empty()) return context.fail(errors::no_such_element);
  return self[last ? self.size() - 1 : 0];
}

Result<std::int32_t> last_index_from(Context& context, const List& self, Value item, std::int32_t index) {
  if (index >= to_int(self.size()))
    return context.fail(errors::index_out_of_bounds, "{} >= {}", index, self.size());
  List start = self;
  start.resize(index < 0 ? 0 : to_size(index) + 1);
  return last_index_of(context, start, item);
}

Status copy_into(Context& context, const List& self, Array target) {
  if (element_kind(*target.items) != Kind::null)
    return cannot_cast(context, target.items, "[Ljava.lang.Object;");
  if (target.items->size() < self.size()) {
    return context.fail(errors::array_index_out_of_bounds,
                        "arraycopy: last destination index {} out of bounds for object array[{}]",
                        self.size(), target.items->size());
  }
  const Status writable = context.check_writable(*target.items);
  if (writable) std::ranges::copy(self, target.items->begin());
  return writable;
}

constexpr Member vector_members[] = {
    constructor<empty_list<vector>>({"new Vector()", "[]"}),
    constructor<list_of<vector>>({"new Vector([1, 2])", "[1, 2]"}),
    method<append>("addElement", {"def list = new Vector(); list.addElement(1); list", "[1]"}),
    method<clone_list>("clone", {"def list = new Vector([1]); list.clone().add(2); list", "[1]"}),
    method<copy_into>(
        "copyInto", {"Object[] array = new Object[2]; new Vector([1]).copyInto(array); Arrays.asList(array)",
                     "[1, null]"}),
    method<element_at>("elementAt", {"new Vector([7, 8]).elementAt(1)", "8"}),
    method<enumerate>("elements", {"new Vector([7, 8]).elements().nextElement()", "7"}),
    method<end_element<false>>("firstElement", {"new Vector([7, 8]).firstElement()", "7"}),
    method<insert_element_at>("insertElementAt",
                              {"def list = new Vector([7]); list.insertElementAt(6, 0); list", "[6, 7]"}),
    method<end_element<true>>("lastElement", {"new Vector([7, 8]).lastElement()", "8"}),
    method<last_index_from>("lastIndexOf", {"new Vector([7, 8, 7]).lastIndexOf(7, 1)", "0"}),
    method<clear>("removeAllElements", {"def list = new Vector([7]); list.removeAllElements(); list", "[]"}),
    method<remove>("removeElement", {"def list = new Vector([7, 8]); list.removeElement(7); list", "[8]"}),
    method<remove_element_at>("removeElementAt",
                              {"def list = new Vector([7, 8]); list.removeElementAt(1); list", "[7]"}),
    method<set_element_at>("setElementAt",
                           {"def list = new Vector([7]); list.setElementAt(6, 0); list", "[6]"}),
};

}  // namespace

extern constexpr Class vector_class =
    list_class_of(vector, "java.util.Vector", "AbstractList RandomAccess", vector_members);

}  // namespace sluice::painless::collections
