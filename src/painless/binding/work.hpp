#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "document/object.hpp"
#include "painless/binding/class.hpp"
#include "painless/binding/context.hpp"

// How the size of a value counts against a script's work. A call of the library is taken to read its operands
// once, unless work.cpp lists its name. Small values are not counted, since the code that handles them is.
namespace sluice::painless {

/// An object whose text, hash or comparison takes time with what it holds.
class Holder : public Object {
 public:
  /// Calls count_whole, or Context::work, for all that it holds.
  virtual void count_contents(Context& context) const = 0;

 protected:
  using Object::Object;
  ~Holder() = default;
};

/// Counts a walk over the value and all that is inside it.
void count_whole(Context& context, Value value);

/// Java's toString allows a container to hold itself.
inline void count_member(Context& context, Value container, Value member) {
  if (!member.is_identical(container)) count_whole(context, member);
}

/// Counts what it takes to put a map's entries in Java's order.
void count_keys(Context& context, const Map& map);

/// What the library's members of one name read, besides what they count themselves.
enum class Reads : std::uint8_t {
  nothing,
  arguments,   ///< those of a declared type, at their top level
  operands,    ///< the receiver too, and a string that is given as `def`
  everything,  ///< all operands, `def` too, to any depth
};
Reads reads_of(std::string_view member_name);

void count_operands(Context& context, const Member& member, Reads reads, const Value* operands);

/// Before a call with operands that the member's parameters have accepted.
[[gnu::always_inline]] inline void count_call(Context& context, const Member& member, Reads reads,
                                              std::span<const Value> operands) {
  if (reads == Reads::nothing) return;
  bool small = reads == Reads::arguments || is_small(operands[0]);
  for (const Value argument : operands.subspan(1)) small = small && is_small(argument);
  if (!small) count_operands(context, member, reads, operands.data());
}

/// Counts the hash of a map's key.
inline void count_key(Context& context, Value value) {
  if (!is_small(value)) [[unlikely]]
    count_whole(context, value);
}

/// `Key(value)`, counted.
inline Key counted_key(Context& context, Value value) {
  count_key(context, value);
  return Key(value);
}

bool large_values_equal(Context& context, Value a, Value b);

/// `java::equals`, counted.
inline bool counted_equals(Context& context, Value a, Value b) {
  return is_small(a) || is_small(b) ? java::equals(a, b) : large_values_equal(context, a, b);
}

}  // namespace sluice::painless
