#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "document/object.hpp"
#include "painless/binding/context.hpp"

namespace sluice::painless {

/// What can be told of a value at a glance: its kind, whether a list or map is empty, and a string's size in
/// bytes, up to a point. Lists and maps of other flavors count as objects.
struct Shape {
  static constexpr unsigned empty_list = 14;
  static constexpr unsigned empty_map = 15;
  static constexpr unsigned first_string = 16;
  static constexpr unsigned count = 64;

  static unsigned of(Value value) {
    if (value.is_map()) return of_container(value.as_map(), Kind::map, empty_map);
    if (value.is_list()) return of_container(value.as_list(), Kind::list, empty_list);
    const std::size_t size = std::min<std::size_t>(value.as_string().size(), count - first_string - 1);
    return value.is_string() ? first_string + static_cast<unsigned>(size)
                             : static_cast<unsigned>(value.kind());
  }

 private:
  template <class Container>
  static unsigned of_container(const Container& container, Kind kind, unsigned when_empty) {
    if (container.flavor != 0) return static_cast<unsigned>(Kind::object);
    return container.empty() ? when_empty : static_cast<unsigned>(kind);
  }
};

/// A bit for each Shape of argument for which a predicate is known, without running it, to do nothing but
/// answer.
struct Verdicts {
  std::uint64_t known = 0;
  std::uint64_t answers = 0;
};

/// A lambda, a method reference, or a library's own function such as a Comparator.
class Function : public Object {
 public:
  static constexpr ObjectType object_type{"Lambda"};

  /// A lambda counts a step and a level of depth. A Function that calls others holds a Context::Call.
  virtual Result<Value> invoke(Context& context, std::span<const Value> arguments) const = 0;

  template <class... Arguments>
  Result<Value> operator()(Context& context, Arguments... arguments) const {
    return invoke(context, std::array<Value, sizeof...(Arguments)>{arguments...});
  }

  /// Calls it as a predicate. For most arguments of most predicates this is one look at a table.
  Result<bool> test(Context& context, Value argument) const {
    const std::optional<bool> known = verdict(argument);
    return known ? Result<bool>(*known) : run_test(context, argument);
  }

  /// What `test` would say, where it is known without running anything.
  [[nodiscard]] std::optional<bool> verdict(Value argument) const {
    const unsigned shape = Shape::of(argument);
    if ((verdicts_.known >> shape & 1U) == 0) return std::nullopt;
    return (verdicts_.answers >> shape & 1U) != 0;
  }

 protected:
  explicit constexpr Function(const ObjectType& type = object_type, Verdicts verdicts = {})
      : Object(type), verdicts_(verdicts) {}
  ~Function() = default;

 private:
  Result<bool> run_test(Context& context, Value argument) const;

  Verdicts verdicts_;
};

}  // namespace sluice::painless
