#include <algorithm>
#include <chrono>

#include "painless/binding/bind.hpp"

namespace sluice::painless {
namespace {

using Array = ArrayOf<Kind::null>;

template <class Unit>
std::int64_t time_in(Context& context) {
  return std::chrono::floor<Unit>(context.now().time_since_epoch()).count();
}

bool holds_range(Array array, std::int64_t start, std::int64_t length) {
  return start >= 0 && length >= 0 && start + length <= static_cast<std::int64_t>(array.items->size());
}

Status array_copy(Context& context, Array source, std::int32_t from, Array target, std::int32_t to,
                  std::int32_t length) {
  if (element_kind(*target.items) != Kind::null &&
      element_kind(*target.items) != element_kind(*source.items)) {
    return context.fail(errors::class_cast, "arraycopy: type mismatch");
  }
  if (!holds_range(source, from, length) || !holds_range(target, to, length)) {
    return context.fail(errors::array_index_out_of_bounds, "arraycopy: range of length {} is out of bounds",
                        length);
  }
  if (const Status writable = context.check_writable(*target.items); !writable) return writable;
  const Value* first = source.items->begin() + from;
  if (to < from) {
    std::copy_n(first, length, target.items->begin() + to);
  } else {
    std::copy_backward(first, first + length, target.items->begin() + to + length);
  }
  return {};
}

constexpr Member members[] = {
    static_method<array_copy>("arraycopy",
                              {"int[] a = new int[] {1, 2, 3}; System.arraycopy(a, 0, a, 1, 2); a[2]", "2"}),
    static_method<time_in<std::chrono::milliseconds>>("currentTimeMillis",
                                                      {"System.currentTimeMillis() > 0", "true"}),
    static_method<time_in<std::chrono::nanoseconds>>("nanoTime", {"System.nanoTime() != 0", "true"}),
};

}  // namespace

extern constexpr Class system_class{.name = "java.lang.System", .members = members};

}  // namespace sluice::painless
