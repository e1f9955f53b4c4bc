#pragma once

#include <algorithm>

#include "datetime/element.hpp"
#include "painless/library/time/bindings.hpp"

// The methods of a Java enum, for any type E whose Constants<E> has `names`, `at(ordinal)` and `ordinal(E)`.
namespace sluice::painless::java_time {

template <class E>
struct Constants;

/// For a C++ enum in Java's order.
template <class E>
struct InJavaOrder {
  static E at(std::size_t ordinal) { return static_cast<E>(ordinal); }
  static std::size_t ordinal(E value) { return static_cast<std::size_t>(value); }
};

template <class E>
std::int32_t enum_ordinal(E self) {
  return static_cast<std::int32_t>(Constants<E>::ordinal(self));
}

template <class E>
std::string_view enum_name(E self) {
  // The fields and units of IsoFields share a class with constants that have names.
  return Constants<E>::ordinal(self) < Constants<E>::names.size()
             ? Constants<E>::names[Constants<E>::ordinal(self)]
             : "";
}

template <class E>
std::int32_t enum_compare(E self, E other) {
  return enum_ordinal(self) - enum_ordinal(other);
}

template <class E, std::size_t ordinal>
E enum_constant() {
  return Constants<E>::at(ordinal);
}

template <class E>
Result<E> enum_value_of(Context& context, std::string_view name) {
  const auto& names = Constants<E>::names;
  const auto ordinal = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  if (ordinal < names.size()) return Constants<E>::at(ordinal);
  return context.fail(errors::illegal_argument, "No enum constant {}.{}", Binding<E>::type.name, name);
}

template <class E>
ArrayOf<Kind::null> enum_values(Context& context) {
  List* values = List::make(context.arena(), Constants<E>::names.size());
  for (std::size_t i = 0; i < Constants<E>::names.size(); ++i)
    values->push_back(Binding<E>::to(context, Constants<E>::at(i)));
  return {values};
}

/// The base of Java<E> for an enum that prints as its name.
template <class E>
struct NamedEnum {
  static constexpr bool stored_as_text = true;
  static void append(Text& text, E value) { text.append(enum_name(value)); }
  static std::int32_t hash(E value) { return enum_ordinal(value); }
};

template <>
struct Constants<datetime::TextStyle> : InJavaOrder<datetime::TextStyle> {
  static constexpr std::array<std::string_view, 6> names{
      "FULL", "FULL_STANDALONE", "SHORT", "SHORT_STANDALONE", "NARROW", "NARROW_STANDALONE"};
};
template <>
struct Java<datetime::TextStyle> : NamedEnum<datetime::TextStyle> {
  static constexpr ObjectType type{"java.time.format.TextStyle"};
};

template <>
struct Constants<datetime::ResolverStyle> : InJavaOrder<datetime::ResolverStyle> {
  static constexpr std::array<std::string_view, 3> names{"STRICT", "SMART", "LENIENT"};
};
template <>
struct Java<datetime::ResolverStyle> : NamedEnum<datetime::ResolverStyle> {
  static constexpr ObjectType type{"java.time.format.ResolverStyle"};
};

template <>
struct Constants<datetime::SignStyle> : InJavaOrder<datetime::SignStyle> {
  static constexpr std::array<std::string_view, 5> names{"NORMAL", "ALWAYS", "NEVER", "NOT_NEGATIVE",
                                                         "EXCEEDS_PAD"};
};
template <>
struct Java<datetime::SignStyle> : NamedEnum<datetime::SignStyle> {
  static constexpr ObjectType type{"java.time.format.SignStyle"};
};

}  // namespace sluice::painless::java_time
