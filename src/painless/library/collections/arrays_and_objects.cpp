#include <algorithm>
#include <optional>

#include "document/java.hpp"
#include "document/nesting.hpp"
#include "painless/library/collections/lists.hpp"
#include "painless/library/collections/ordering.hpp"

namespace sluice::painless::collections {
namespace {

Result<List*> as_list(Context& context, Array array) {
  const Kind element = element_kind(*array.items);
  if (element != Kind::null && element != Kind::string)
    return cannot_cast(context, array.items, "[Ljava.lang.Object;");
  if (array.items->frozen) return make_list(context, fixed_size_list, array.items->items());
  List* list = context.arena().make<List>(*array.items);
  list->flavor = fixed_size_list;
  return list;
}

bool deep_equals(Value a, Value b) {
  if (!is_array(a) || !is_array(b)) return !is_array(a) && !is_array(b) && java::equals(a, b);
  const Visit visit(a.as_list().size());
  return std::ranges::equal(a.as_list(), b.as_list(), deep_equals);
}

bool arrays_equal(Array a, Array b) { return deep_equals(a.items, b.items); }
std::int32_t hash_items(Array array) { return java::hash_code(array.items); }
std::string_view deep_to_string(Context& context, Array array) {
  return java::to_string(context.arena(), array.items);
}

constexpr Member arrays_members[] = {
    static_method<as_list>(
        "asList",
        {"def[] array = new def[] {1, 2}; Arrays.asList(array).set(0, 3); Arrays.asList(array)", "[3, 2]"}),
    static_method<arrays_equal>(
        "deepEquals", {"Arrays.deepEquals(new def[] {new int[] {1}}, new def[] {new int[] {1}})", "true"}),
    static_method<hash_items>("deepHashCode", {"Arrays.deepHashCode(new def[] {1, new int[] {2}})", "1025"}),
    static_method<deep_to_string>("deepToString",
                                  {"Arrays.deepToString(new def[] {1, new int[] {2}})", "[1, [2]]"}),
};

Result<std::int32_t> compare(Context& context, Value a, Value b, const Function& comparator) {
  return a.is_identical(b) && a.kind() >= Kind::string ? 0 : Order{&comparator}(context, a, b);
}

std::int32_t hash_code(Value value) { return java::hash_code(value); }
bool is_null(Value value) { return value.is_null(); }
bool non_null(Value value) { return !value.is_null(); }

Result<Value> require_saying(Context& context, Value value, std::optional<std::string_view> message) {
  if (!value.is_null()) return value;
  return message ? context.fail(errors::null_pointer, "{}", *message) : context.fail(errors::null_pointer);
}

Result<Value> require(Context& context, Value value) { return require_saying(context, value, std::nullopt); }

std::string_view to_string(Context& context, Value value) { return java::to_string(context.arena(), value); }

std::optional<std::string_view> to_string_or(Context& context, Value value,
                                             std::optional<std::string_view> fallback) {
  return value.is_null() ? fallback : to_string(context, value);
}

constexpr Member objects_members[] = {
    static_method<compare>("compare", {"Objects.compare(1, 2, Comparator.naturalOrder())", "-1"}),
    static_method<deep_equals>("deepEquals", {"Objects.deepEquals(new int[] {1}, new int[] {1})", "true"}),
    static_method<counted_equals>("equals", {"Objects.equals(null, null)", "true"}),
    static_method<hash_items>("hash", {"Objects.hash(new def[] {1, 'a'})", "1089"}),
    static_method<hash_code>("hashCode", {"Objects.hashCode(null)", "0"}),
    static_method<is_null>("isNull", {"Objects.isNull(null)", "true"}),
    static_method<non_null>("nonNull", {"Objects.nonNull(null)", "false"}),
    static_method<require>("requireNonNull", {"Objects.requireNonNull(1)", "1"}),
    static_method<require_saying>("requireNonNull", {"try { Objects.requireNonNull(null, 'gone'); } catch "
                                                     "(NullPointerException e) { return e.getMessage(); }",
                                                     "gone"}),
    static_method<to_string>("toString", {"Objects.toString(null).length()", "4"}),
    static_method<to_string_or>("toString", {"Objects.toString(null, 'none')", "none"}),
};

}  // namespace

extern constexpr Class arrays_class{.name = "java.util.Arrays", .members = arrays_members};
extern constexpr Class objects_class{.name = "java.util.Objects", .members = objects_members};

}  // namespace sluice::painless::collections
