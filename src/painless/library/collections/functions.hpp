#pragma once

#include <span>
#include <type_traits>

#include "painless/library/collections/types.hpp"

namespace sluice::painless::collections {

Status wrong_argument_count(Context& context);

/// A Function of the library's own. Its body takes a Context and up to two Values, or a span of any number.
template <class Body>
class NativeFunction final : public Function {
 public:
  explicit NativeFunction(Body body) : body_(body) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    const Context::Call call(context);
    if constexpr (std::is_invocable_v<Body, Context&>) {
      if (arguments.empty()) return body_(context);
    } else if constexpr (std::is_invocable_v<Body, Context&, Value>) {
      if (arguments.size() == 1) return body_(context, arguments[0]);
    } else if constexpr (std::is_invocable_v<Body, Context&, Value, Value>) {
      if (arguments.size() == 2) return body_(context, arguments[0], arguments[1]);
    } else {
      return body_(context, arguments);
    }
    return wrong_argument_count(context);
  }

 private:
  Body body_;
};

template <class Body>
const Function* make_function(Context& context, Body body) {
  return context.arena().make<NativeFunction<Body>>(body);
}

const Function* identity(Context& context);

/// Call a Consumer through this. A lambda does not know its interface, and `andThen` means one thing for
/// functions and another for consumers.
const Function& as_consumer(const Function& function);

}  // namespace sluice::painless::collections
