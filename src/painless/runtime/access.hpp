#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "painless/runtime/node.hpp"

namespace sluice::painless {

/// What `.name` or `['name']` may mean, besides a plain map's member.
struct Property {
  std::string_view name;
  std::size_t offset;
  bool bracketed = false;
  const Selector* getter = nullptr;          ///< getName
  const Selector* boolean_getter = nullptr;  ///< isName
  const Selector* setter = nullptr;
};

Result<Value> load_property(Context& context, Value receiver, const Property& property);
Status store_property(Context& context, Value receiver, const Property& property, Value value);

Result<Value> load_index(Context& context, Value receiver, Value index);
Status store_index(Context& context, Value receiver, Value index, Value value);

struct Step {
  Key key;
  const Property* property;
  bool null_safe;
  bool null_ends_path;  ///< this step and all that follow are null-safe
};

/// An operand and any number of fields after it, as in `ctx.a?.b`. Tests embed one, to walk it without a
/// call.
struct FieldPath {
  Operand root;
  std::span<const Step> steps{};

  Result<Value> operator()(Frame frame) const {
    Result<Value> value = root(frame);
    for (const Step& step : steps) {
      if (value->is_map() && value->as_map().flavor == 0) [[likely]] {
        value = value->as_map().get(step.key);
      } else if (value->is_null() && step.null_ends_path) {
        break;
      } else {
        value = take_unusual_step(frame, value, step);
      }
    }
    return value;
  }

  static Result<Value> take_unusual_step(Frame frame, Result<Value> receiver, const Step& step);
};

}  // namespace sluice::painless
