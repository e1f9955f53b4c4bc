#include "painless/library/collections/optional.hpp"

#include "document/java.hpp"
#include "document/nesting.hpp"
#include "document/text.hpp"
#include "painless/library/collections/functions.hpp"
#include "painless/runtime/thrown.hpp"

namespace sluice::painless::collections {
namespace {

class Optional final : public Holder {
 public:
  static constexpr ObjectType object_type{"java.util.Optional"};
  static constexpr ObjectType primitive_types[] = {
      {"java.util.OptionalInt"}, {"java.util.OptionalLong"}, {"java.util.OptionalDouble"}};

  Optional(Kind kind, Value content)
      : Holder(kind == Kind::null ? object_type : primitive_types[index_of_element(kind) - 1]),
        element(kind),
        value(content) {}

  void append_to(Text& text) const override {
    const Nesting nesting;
    text.append(type().java_name.substr(type().java_name.rfind('.') + 1));
    if (value.is_null()) return text.append(".empty");
    text.append('[');
    java::append(text, value);
    text.append(']');
  }
  [[nodiscard]] bool equals(Value other) const override {
    const Nesting nesting;
    return other.is_object() && &other.as_object().type() == &type() &&
           java::equals(value, static_cast<Optional&>(other.as_object()).value);
  }
  [[nodiscard]] std::int32_t hash_code() const override {
    const Nesting nesting;
    return java::hash_code(value);
  }
  void count_contents(Context& context) const override { count_whole(context, value); }

  const Kind element;
  const Value value;
};

Optional* of_nullable(Context& context, Value value) {
  return context.arena().make<Optional>(Kind::null, value);
}

Result<Optional*> of(Context& context, Value value) {
  if (value.is_null()) return context.fail(errors::null_pointer);
  return of_nullable(context, value);
}

template <Kind element>
Value empty(Context& context) {
  return make_optional(context, element, {});
}

template <class Number>
Value of_number(Context& context, Number number) {
  return make_optional(context, Value(number).kind(), number);
}

bool is_present(const Optional& self) { return !self.value.is_null(); }

template <class T>
Result<T> get(Context& context, const Optional& self) {
  if (!is_present(self)) return context.fail(errors::no_such_element, "No value present");
  return Binding<T>::from(self.value);
}

Status if_present(Context& context, const Optional& self, const Function& action) {
  return is_present(self) ? as_consumer(action)(context, self.value).error() : Status{};
}

Result<Value> or_else(Context& context, const Optional& self, Value other) {
  return is_present(self) ? self.value : to_element(context, self.element, other);
}

Result<Value> or_else_get(Context& context, const Optional& self, const Function& supplier) {
  return is_present(self) ? self.value : to_element(context, self.element, supplier(context));
}

Result<Value> or_else_throw(Context& context, const Optional& self, const Function& supplier) {
  if (is_present(self)) return self.value;
  return then(supplier(context), [&](Value exception) -> Result<Value> {
    if (Binding<Thrown>::accepts(exception)) return Status(&Binding<Thrown>::from(exception).error);
    return exception.is_null() ? context.fail(errors::null_pointer)
                               : cannot_cast(context, exception, "java.lang.Throwable");
  });
}

Result<Optional*> filter(Context& context, Optional& self, const Function& predicate) {
  if (!is_present(self)) return &self;
  return then(predicate.test(context, self.value),
              [&](bool holds) { return holds ? &self : of_nullable(context, {}); });
}

Result<Optional*> map(Context& context, Optional& self, const Function& function) {
  if (!is_present(self)) return &self;
  return then(function(context, self.value), [&](Value result) { return of_nullable(context, result); });
}

Result<Optional*> flat_map(Context& context, Optional& self, const Function& function) {
  if (!is_present(self)) return &self;
  return then(function(context, self.value), [&](Value result) -> Result<Optional*> {
    if (auto* optional = object_cast<Optional>(result)) return optional;
    return result.is_null() ? context.fail(errors::null_pointer)
                            : cannot_cast(context, result, Optional::object_type.java_name);
  });
}

constexpr Member common_members[] = {
    method<if_present>(
        "ifPresent",
        {"def seen = []; Optional.of(1).ifPresent(seen::add); Optional.empty().ifPresent(seen::add); seen",
         "[1]"}),
    method<is_present>("isPresent",
                       {"[Optional.empty().isPresent(), OptionalLong.of(1).isPresent()]", "[false, true]"}),
    method<or_else>(
        "orElse",
        {"[Optional.empty().orElse(2), OptionalDouble.empty().orElse(2), OptionalInt.of(1).orElse(2)]",
         "[2, 2.0, 1]"}),
    method<or_else_get>(
        "orElseGet",
        {"[Optional.empty().orElseGet(() -> 2), OptionalDouble.empty().orElseGet(() -> 2)]", "[2, 2.0]"}),
    method<or_else_throw>("orElseThrow",
                          {"try { Optional.empty().orElseThrow(() -> new IllegalStateException('none')); } "
                           "catch (IllegalStateException e) { return e.getMessage(); }",
                           "none"}),
};

constexpr Member members[] = {
    static_method<empty<Kind::null>>("empty", {"Optional.empty()", "Optional.empty"}),
    method<filter>("filter", {"Optional.of(1).filter(x -> x > 1)", "Optional.empty"}),
    method<flat_map>("flatMap", {"Optional.of(1).flatMap(x -> Optional.of(x + 1))", "Optional[2]"}),
    method<get<Value>>("get", {"Optional.of(1).get()", "1"}),
    method<map>("map", {"Optional.of(1).map(x -> x + 1)", "Optional[2]"}),
    static_method<of>("of", {"Optional.of('weir')", "Optional[weir]"}),
    static_method<of_nullable>("ofNullable", {"Optional.ofNullable(null)", "Optional.empty"}),
};

constexpr Member int_members[] = {
    static_method<empty<Kind::int32>>("empty", {"OptionalInt.empty()", "OptionalInt.empty"}),
    method<get<std::int32_t>>("getAsInt", {"OptionalInt.of(1).getAsInt()", "1"}),
    static_method<of_number<std::int32_t>>("of", {"OptionalInt.of(1)", "OptionalInt[1]"}),
};

constexpr Member long_members[] = {
    static_method<empty<Kind::int64>>("empty", {"OptionalLong.empty()", "OptionalLong.empty"}),
    method<get<std::int64_t>>("getAsLong", {"OptionalLong.of(1).getAsLong() << 40", "1099511627776"}),
    static_method<of_number<std::int64_t>>("of", {"OptionalLong.of(1)", "OptionalLong[1]"}),
};

constexpr Member double_members[] = {
    static_method<empty<Kind::float64>>("empty", {"OptionalDouble.empty()", "OptionalDouble.empty"}),
    method<get<double>>("getAsDouble", {"OptionalDouble.of(1).getAsDouble()", "1.0"}),
    static_method<of_number<double>>("of", {"OptionalDouble.of(1)", "OptionalDouble[1.0]"}),
};

}  // namespace

Result<Value> to_element(Context& context, Kind element, Result<Value> value) {
  switch (element) {
    case Kind::int32: return as_value(convert<std::int32_t>(context, value));
    case Kind::int64: return as_value(convert<std::int64_t>(context, value));
    case Kind::float64: return as_value(convert<double>(context, value));
    default: return value;
  }
}

Value make_optional(Context& context, Kind element, Value value) {
  return context.arena().make<Optional>(element, value);
}

extern constexpr Class any_optional_class{.name = "AnyOptional", .members = common_members, .hidden = true};
extern constexpr Class optional_class{Optional::object_type.java_name, "AnyOptional", members};
extern constexpr Class optional_int_class{Optional::primitive_types[0].java_name, "AnyOptional", int_members};
extern constexpr Class optional_long_class{Optional::primitive_types[1].java_name, "AnyOptional",
                                           long_members};
extern constexpr Class optional_double_class{Optional::primitive_types[2].java_name, "AnyOptional",
                                             double_members};

}  // namespace sluice::painless::collections
