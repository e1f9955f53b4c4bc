#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <string>

#include "api/access.hpp"
#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/object.hpp"

namespace sluice {
namespace {

using Type = View::Type;

Value value_of(const View& view) { return detail::Access::value(view); }
Arena& arena_of(const View& view) { return detail::Access::arena(view); }

[[noreturn]] void wrong_type(Type type, std::string_view wanted) {
  constexpr std::array names{"missing",    "null",          "a boolean",
                             "an integer", "a big integer", "a floating-point number",
                             "a string",   "a list",        "a map"};
  throw std::invalid_argument(std::string("the value is ") + names.at(static_cast<std::size_t>(type)) +
                              ", not " + std::string(wanted));
}

/// The value that its JSON reads back as.
[[gnu::noinline]] Value as_written(Arena& arena, Value value) {
  if (value.is_object()) value = value.as_object().stored_form(arena);
  if (value.is_object() || value.kind() == Kind::character ||
      (value.is_floating() && !std::isfinite(value.as_double()))) {
    return java::to_string(arena, value);
  }
  return value.kind() == Kind::float32 ? *read_double(java::to_string(arena, value)) : value;
}

Type type_of(Value value) {
  switch (value.kind()) {
    case Kind::null: return Type::null;
    case Kind::boolean: return Type::boolean;
    case Kind::float64: return Type::floating;
    case Kind::big_integer: return read_long(value.as_string()) ? Type::integer : Type::big_integer;
    case Kind::string: return Type::string;
    case Kind::list: return Type::list;
    case Kind::map: return Type::map;
    default: return Type::integer;
  }
}

}  // namespace

View detail::Access::view(Arena& arena, Value value) {
  if (!value.is_string() && !value.is_map() && value.kind() != Kind::int32 && value.kind() != Kind::int64)
    value = as_written(arena, value);
  View view;
  view.value_ = std::bit_cast<decltype(view.value_)>(value);
  view.arena_ = &arena;
  view.type_ = type_of(value);
  return view;
}

bool View::as_bool() const {
  if (type_ != Type::boolean) wrong_type(type_, "a boolean");
  return value_of(*this).as_boolean();
}

std::int64_t View::as_integer() const {
  if (type_ != Type::integer) wrong_type(type_, "an integer");
  const Value value = value_of(*this);
  return value.is_integral() ? value.as_integer() : *read_long(value.as_string());
}

double View::as_double() const {
  if (type_ == Type::integer) return static_cast<double>(as_integer());
  if (type_ == Type::big_integer) return *read_double(as_string());
  if (type_ != Type::floating) wrong_type(type_, "a number");
  return value_of(*this).as_double();
}

std::string_view View::as_string() const {
  if (type_ != Type::string && type_ != Type::big_integer) wrong_type(type_, "a string");
  return value_of(*this).as_string();
}

std::string_view View::json() const {
  if (type_ == Type::missing) return {};
  Text text(arena_of(*this));
  json::write(text, value_of(*this));
  return text.finish();
}

std::size_t View::size() const {
  if (type_ == Type::list) return value_of(*this).as_list().size();
  return type_ == Type::map ? value_of(*this).as_map().size() : 0;
}

View View::operator[](std::string_view key) const {
  const Value* member = type_ == Type::map ? value_of(*this).as_map().find(key) : nullptr;
  return member != nullptr ? detail::Access::view(arena_of(*this), *member) : View{};
}

View View::operator[](std::size_t index) const {
  return type_ == Type::list && index < size()
             ? detail::Access::view(arena_of(*this), value_of(*this).as_list()[index])
             : View{};
}

[[gnu::flatten]] View::Iterator View::begin() const {
  Iterator first;
  if (size() == 0) return first;
  const Value container = value_of(*this);
  first.arena_ = arena_;
  first.in_list_ = type_ == Type::list;
  if (first.in_list_) {
    first.at_ = container.as_list().begin();
    first.end_ = container.as_list().end();
  } else {
    first.at_ = &*container.as_map().begin();
    first.end_ = std::to_address(container.as_map().entries_and_gaps().end());
  }
  return first;
}

[[gnu::flatten]] View::Member View::Iterator::operator*() const {
  Arena& arena = *static_cast<Arena*>(arena_);
  if (in_list_) return {{}, detail::Access::view(arena, *static_cast<const Value*>(at_))};
  const auto& entry = *static_cast<const Map::Entry*>(at_);
  return {entry.key.is_string() ? entry.key.text() : java::to_string(arena, entry.key.value()),
          detail::Access::view(arena, entry.value)};
}

View::Iterator& View::Iterator::operator++() {
  if (in_list_) {
    at_ = static_cast<const Value*>(at_) + 1;
  } else {
    const auto* entry = static_cast<const Map::Entry*>(at_) + 1;
    while (entry != end_ && entry->key.is_removed()) ++entry;
    at_ = entry;
  }
  if (at_ == end_) at_ = nullptr;
  return *this;
}

bool operator==(const View& a, const View& b) {
  if (a.type() != b.type() || a.size() != b.size()) return false;
  if (a.type() == Type::integer) return a.as_integer() == b.as_integer();
  if (a.type() != Type::list && a.type() != Type::map) return java::equals(value_of(a), value_of(b));
  const Nesting nesting;
  std::size_t index = 0;
  for (const View::Member member : a) {
    if (member.value != (a.type() == Type::list ? b[index++] : b[member.key])) return false;
  }
  return true;
}

}  // namespace sluice
