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

  [[gnu::always_inline]] Result<Value> operator()(Frame frame) const {
    const Result<Value> value = root(frame);
    return steps.empty() ? value : follow(frame, value);
  }
  Result<Value> follow(Frame frame, Result<Value> value) const;

  /// As Node::screen, for a question about the field. Without one, it asks whether the field is not null.
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no,
                      const Question* question) const;

  static Result<Value> take_unusual_step(Frame frame, Result<Value> receiver, const Step& step);
};

}  // namespace sluice::painless
