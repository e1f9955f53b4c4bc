#include <algorithm>
#include <random>

#include "document/java.hpp"
#include "painless/library/collections/cursor.hpp"
#include "painless/library/numbers/entropy.hpp"

// The algorithms of java.util.Collections.
namespace sluice::painless::collections {
namespace {

Result<bool> add_all(Context& context, Elements target, Array items) {
  return add_each(context, target, items.items->items());
}

Result<std::int32_t> binary_search_with(Context& context, List& list, Value key, Order order) {
  std::int32_t low = 0;
  for (std::int32_t high = to_int(list.size()) - 1; low <= high;) {
    const std::int32_t middle = low + (high - low) / 2;
    const Result<std::int32_t> sign =
        then(get_item(context, list, middle), [&](Value item) { return order(context, item, key); });
    if (!sign) return sign;
    if (*sign == 0) return middle;
    if (*sign < 0) {
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  return -low - 1;
}

Result<std::int32_t> binary_search(Context& context, List& list, Value key) {
  return binary_search_with(context, list, key, {});
}

/// Runs an algorithm that overwrites the list's items.
template <class Algorithm>
Status overwrite(Context& context, List& list, Algorithm algorithm) {
  if (list.empty()) return {};
  const Status settable = check_settable(context, list);
  if (settable) algorithm();
  return settable;
}

Status copy(Context& context, List& target, const List& source) {
  if (source.size() > target.size())
    return context.fail(errors::index_out_of_bounds, "Source does not fit in dest");
  return overwrite(context, target, [&] {
    for (std::size_t index = 0; index < source.size(); ++index) target[index] = source[index];
  });
}

Status fill(Context& context, List& list, Value item) {
  return overwrite(context, list, [&] { std::ranges::fill(list, item); });
}

Status reverse(Context& context, List& list) {
  return overwrite(context, list, [&] { std::ranges::reverse(list); });
}

Status rotate(Context& context, List& list, std::int32_t distance) {
  const auto size = static_cast<std::int64_t>(list.size());
  return overwrite(context, list, [&] {
    std::rotate(list.begin(), list.end() - (distance % size + size) % size, list.end());
  });
}

Status shuffle(Context& context, List& list) {
  return overwrite(context, list, [&] { std::ranges::shuffle(list, std::minstd_rand(random_bits())); });
}

Status swap(Context& context, List& list, std::int32_t first, std::int32_t second) {
  const auto moved =
      then(get_item(context, list, first), [&](Value item) { return set_item(context, list, second, item); });
  return then(moved, [&](Value item) { return set_item(context, list, first, item).error(); });
}

Status shuffle_with(Context& context, List& list, Value random) {
  count_scan(context, 16 * list.size());
  for (std::int32_t size = to_int(list.size()); size > 1; --size) {
    const auto other =
        convert<std::int32_t>(context, call_method(context, "nextInt", random, std::array{Value(size)}));
    const Status swapped =
        then(other, [&](std::int32_t index) { return swap(context, list, size - 1, index); });
    if (!swapped) return swapped;
  }
  return {};
}

Result<bool> replace_all(Context& context, List& list, Value old_item, Value item) {
  if (index_of(context, list, old_item) < 0) return false;
  const auto is_old = [&](Value each) { return counted_equals(context, old_item, each); };
  return then_give(overwrite(context, list, [&] { std::ranges::replace_if(list, is_old, item); }), true);
}

Result<bool> disjoint(Context& context, Elements walked, Elements asked) {
  const auto is_set = [](Collection each) {
    return each.list() == nullptr && each.view().role != MapCollection::values;
  };
  if (is_set(walked)) std::swap(walked, asked);
  for (const Value item : walked.items(context.arena())) {
    context.step();
    const Result<bool> found = contains(context, asked, item);
    if (!found || *found) return then_give(found.error(), false);
  }
  return true;
}

std::int32_t frequency(Context& context, Elements collection, Value item) {
  return static_cast<std::int32_t>(std::ranges::count_if(
      collection.items(context.arena()), [&](Value each) { return counted_equals(context, item, each); }));
}

template <bool last>
std::int32_t index_of_sub_list(Context& context, const List& list, const List& part) {
  const std::int32_t latest = to_int(list.size()) - to_int(part.size());
  for (std::int32_t tried = 0; tried <= latest; ++tried) {
    const std::int32_t index = last ? latest - tried : tried;
    const Value* differing =
        std::mismatch(part.begin(), part.end(), list.begin() + index, [&](Value a, Value b) {
          return counted_equals(context, a, b);
        }).first;
    if (differing == part.end()) return index;
    count_scan(context, 32 * to_size(differing - part.begin()));
  }
  return -1;
}

template <int sign>
Result<Value> extreme_with(Context& context, Elements collection, Order order) {
  Cursor cursor(context, collection);
  Result<Value> best = cursor.next(context);
  while (best && cursor.has_next()) {
    best = then(cursor.next(context), [&](Value item) {
      return then(order(context, item, *best),
                  [&](std::int64_t difference) { return difference * sign > 0 ? item : *best; });
    });
  }
  return best;
}

template <int sign>
Result<Value> natural_extreme(Context& context, Elements collection) {
  return extreme_with<sign>(context, collection, {});
}

Status sort_naturally(Context& context, List& list) { return sort(context, list, {}); }
const Function* reverse_order(Context& context) { return reversed(context, {}); }

constexpr Member members[] = {
    static_method<add_all>("addAll",
                           {"def list = [1]; Collections.addAll(list, new def[] {2, 3}); list", "[1, 2, 3]"}),
    static_method<binary_search>("binarySearch", {"Collections.binarySearch([1, 3, 5], 4)", "-3"}),
    static_method<binary_search_with>("binarySearch",
                                      {"Collections.binarySearch([5, 3, 1], 1, (a, b) -> b - a)", "2"}),
    static_method<copy>("copy", {"def list = [1, 2]; Collections.copy(list, [7]); list", "[7, 2]"}),
    static_method<disjoint>("disjoint", {"Collections.disjoint([1, 2], [2, 3])", "false"}),
    static_method<fill>("fill", {"def list = [1, 2]; Collections.fill(list, 0); list", "[0, 0]"}),
    static_method<frequency>("frequency", {"Collections.frequency([1, 2, 1], 1)", "2"}),
    static_method<index_of_sub_list<false>>("indexOfSubList",
                                            {"Collections.indexOfSubList([0, 1, 2, 1, 2], [1, 2])", "1"}),
    static_method<index_of_sub_list<true>>("lastIndexOfSubList",
                                           {"Collections.lastIndexOfSubList([0, 1, 2, 1, 2], [1, 2])", "3"}),
    static_method<natural_extreme<1>>("max", {"Collections.max([1, 3, 2])", "3"}),
    static_method<extreme_with<1>>(
        "max", {"Collections.max(['aa', 'b', 'cc'], (a, b) -> a.length() - b.length())", "aa"}),
    static_method<natural_extreme<-1>>("min", {"Collections.min([2, 1, 3])", "1"}),
    static_method<extreme_with<-1>>(
        "min", {"Collections.min(['aa', 'b', 'c'], (a, b) -> a.length() - b.length())", "b"}),
    static_method<replace_all>(
        "replaceAll", {"def list = [1, 2, 1]; Collections.replaceAll(list, 1, 0); list", "[0, 2, 0]"}),
    static_method<reverse>("reverse", {"def list = [1, 2]; Collections.reverse(list); list", "[2, 1]"}),
    static_method<reverse_order>("reverseOrder", {"Collections.reverseOrder().compare(1, 2)", "1"}),
    static_method<reversed>("reverseOrder", {"Collections.reverseOrder((a, b) -> a - b).compare(1, 5)", "4"}),
    static_method<rotate>("rotate",
                          {"def list = [1, 2, 3]; Collections.rotate(list, -1); list", "[2, 3, 1]"}),
    static_method<shuffle>(
        "shuffle", {"def list = [1, 2, 3]; Collections.shuffle(list); new HashSet(list)", "[1, 2, 3]"}),
    static_method<shuffle_with>(
        "shuffle",
        {"def list = [1, 2, 3, 4]; Collections.shuffle(list, new Random(7)); list", "[1, 2, 4, 3]"}),
    static_method<sort_naturally>("sort",
                                  {"def list = ['b', 'a', 'B']; Collections.sort(list); list", "[B, a, b]"}),
    static_method<sort>("sort",
                        {"def list = [1, 3, 2]; Collections.sort(list, (a, b) -> b - a); list", "[3, 2, 1]"}),
    static_method<swap>("swap", {"def list = [1, 2, 3]; Collections.swap(list, 0, 2); list", "[3, 2, 1]"}),
};

}  // namespace

extern constexpr Class algorithms_class{.name = "CollectionAlgorithms", .members = members, .hidden = true};

}  // namespace sluice::painless::collections
