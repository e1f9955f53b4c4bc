#include "painless/library/collections/ordering.hpp"

#include <algorithm>
#include <span>

#include "document/utf8.hpp"
#include "painless/binding/registry.hpp"
#include "painless/library/collections/functions.hpp"
#include "painless/library/collections/lists.hpp"

namespace sluice::painless::collections {
namespace {

Result<std::int32_t> compare_naturally(Context& context, Value a, Value b) {
  constexpr std::size_t work_of_a_comparison = 8;
  context.work(work_of_a_comparison);
  if (a.is_string() && b.is_string()) {
    const std::string_view left = a.as_string();
    const std::string_view right = b.as_string();
    const auto [here, there] = std::ranges::mismatch(left, right);
    if (here != left.end() && there != right.end()) {
      context.work(to_size(here - left.begin()));
      const int first = static_cast<unsigned char>(*here);
      const int second = static_cast<unsigned char>(*there);
      if ((first | second) < 0x80) return first - second;
    } else {
      context.work(std::max(left.size(), right.size()));
      if (utf8::is_ascii({here, left.end()}) && utf8::is_ascii({there, right.end()}))
        return to_int(left.size()) - to_int(right.size());
    }
  } else if (a.kind() == b.kind() && (a.kind() == Kind::int32 || a.kind() == Kind::int64)) {
    return a.as_integer() < b.as_integer() ? -1 : static_cast<int>(a.as_integer() > b.as_integer());
  } else if (a.kind() == b.kind() && a.is_floating()) {
    if (a.as_double() < b.as_double()) return -1;
    if (a.as_double() > b.as_double()) return 1;
  }
  context.work(16 * work_of_a_comparison);
  if (a.is_null()) return context.fail(errors::null_pointer);
  if (!is_instance(a, "Comparable")) return cannot_cast(context, a, "java.lang.Comparable");
  if (b.is_null()) return context.fail(errors::null_pointer);
  if (a.kind() != b.kind()) return cannot_cast(context, b, class_name_of(a));
  return convert<std::int32_t>(context, call_method(context, "compareTo", a, {&b, 1}));
}

/// Asks nothing more once the comparator has failed.
class Sorter {
 public:
  Sorter(Context& context, Order order) : context_(context), order_(order) {}

  Status sort(std::span<Value> items) {
    if (items.size() >= shortest_to_merge) spare_ = context_.arena().allocate_array<Value>(items.size() / 2);
    sort_by_merging(items);
    return status_;
  }

 private:
  static constexpr std::size_t shortest_to_merge = 32;

  bool less(Value a, Value b) {
    if (!status_) return false;
    const Result<std::int32_t> sign = order_(context_, a, b);
    status_ = sign.error();
    return sign && *sign < 0;
  }

  // Short lists get the comparisons that Java makes, so that even a careless comparator gives Java's order.
  void sort_by_insertion(std::span<Value> items) {
    if (items.size() < 2) return;
    const bool descending = less(items[1], items[0]);
    auto next = items.begin() + 2;
    while (next != items.end() && less(*next, *(next - 1)) == descending) ++next;
    if (descending) std::reverse(items.begin(), next);
    for (; next != items.end(); ++next) {
      auto low = items.begin();
      for (auto high = next; low != high;) {
        const auto middle = low + (high - low) / 2;
        if (less(*next, *middle)) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      std::rotate(low, next, next + 1);
    }
  }

  void sort_by_merging(std::span<Value> items) {
    if (items.size() < shortest_to_merge) return sort_by_insertion(items);
    const std::span left = items.first(items.size() / 2);
    sort_by_merging(left);
    sort_by_merging(items.subspan(left.size()));
    auto right = left.end();
    if (!less(*right, left.back())) return;
    const Value* const spare_end = std::ranges::copy(left, spare_).out;
    auto out = items.begin();
    for (const Value* spare = spare_; spare != spare_end;) {
      *out++ = right != items.end() && less(*right, *spare) ? *right++ : *spare++;
    }
  }

  Context& context_;
  Order order_;
  Value* spare_ = nullptr;
  Status status_;
};

}  // namespace

Status cannot_cast(Context& context, Value value, std::string_view class_name) {
  const std::string_view found = class_name_of(value);
  return context.fail(
      errors::class_cast,
      "class {} cannot be cast to class {} ({} and {} are in module java.base of loader 'bootstrap')", found,
      class_name, found, class_name);
}

Result<std::int32_t> Order::operator()(Context& context, Value a, Value b) const {
  return function != nullptr ? convert<std::int32_t>(context, (*function)(context, a, b))
                             : compare_naturally(context, a, b);
}

const Function* as_function(Context& context, Order order) {
  if (order.function != nullptr) return order.function;
  return make_function(context,
                       [](Context& run, Value a, Value b) { return as_value(compare_naturally(run, a, b)); });
}

const Function* reversed(Context& context, Order order) {
  return make_function(context,
                       [order](Context& run, Value a, Value b) { return as_value(order(run, b, a)); });
}

Status sort(Context& context, List& list, Order order) {
  if (list.frozen && list.empty()) return {};
  if (const Status settable = check_settable(context, list); !settable) return settable;
  const List& sorted = *List::of(context.arena(), list.items());
  if (const Status done = Sorter(context, order).sort(sorted.items()); !done) return done;
  if (sorted.size() != list.size()) return context.fail(errors::concurrent_modification);
  std::ranges::copy(sorted, list.begin());
  return {};
}

Result<Value> extreme(Context& context, Order order, int sign, Value first, Value second) {
  return then(order(context, first, second),
              [&](std::int64_t difference) { return difference * sign >= 0 ? first : second; });
}

}  // namespace sluice::painless::collections
