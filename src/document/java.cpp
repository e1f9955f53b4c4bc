#include "document/java.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/object.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"

namespace sluice {
namespace {

bool lists_equal(const List& a, const List& b) {
  const Visit visit(a.size());
  return std::ranges::equal(a, b, java::equals);
}

bool maps_equal(const Map& a, const Map& b) {
  const Visit visit(a.size());
  if (a.size() != b.size()) return false;
  for (const Map::Entry& entry : a) {
    const Value* other = b.find(entry.key);
    if (other == nullptr || !java::equals(entry.value, *other)) return false;
  }
  return true;
}

std::uint32_t unsigned_hash(Value member) {
  if (member.is_string()) Visit::count(member.as_string().size() / 8);
  return static_cast<std::uint32_t>(java::hash_code(member));
}

std::uint32_t folded(std::uint64_t bits) { return static_cast<std::uint32_t>(bits ^ bits >> 32U); }

/// BigInteger hashes its magnitude's 32-bit words, the highest first.
std::uint32_t hash_big_integer(std::string_view digits) {
  const Visit visit(digits.size() * digits.size() / 32);
  const bool negative = digits.starts_with('-');
  std::vector<std::uint32_t> words;
  for (const char digit : digits.substr(negative ? 1 : 0)) {
    auto carry = static_cast<std::uint64_t>(digit - '0');
    for (std::uint32_t& word : words) {
      carry += std::uint64_t{word} * 10;
      word = static_cast<std::uint32_t>(carry);
      carry >>= 32U;
    }
    if (carry != 0) words.push_back(static_cast<std::uint32_t>(carry));
  }
  std::uint32_t hash = 0;
  for (; !words.empty(); words.pop_back()) hash = 31 * hash + words.back();
  return negative ? -hash : hash;
}

std::uint32_t hash_container(Value value) {
  const Visit visit(value.is_list() ? value.as_list().size() : value.as_map().size());
  std::uint32_t hash = value.is_list() ? 1 : 0;
  if (value.is_list()) {
    for (const Value item : value.as_list()) hash = 31 * hash + unsigned_hash(item);
  } else {
    for (const Map::Entry& entry : value.as_map())
      hash += unsigned_hash(entry.key.value()) ^ unsigned_hash(entry.value);
  }
  return hash;
}

void append_container(Text& text, Value container) {
  const Nesting nesting;
  const auto append_member = [&](std::string_view before, Value member) {
    text.append(before);
    if (member.is_identical(container))
      return text.append(container.is_list() ? "(this Collection)" : "(this Map)");
    java::append(text, member);
  };
  std::string_view separator;
  text.append(container.is_list() ? '[' : '{');
  if (container.is_list()) {
    for (const Value item : container.as_list()) append_member(std::exchange(separator, ", "), item);
  } else {
    for (const Map::Entry* entry : container.as_map().in_java_order(text.arena())) {
      append_member(std::exchange(separator, ", "), entry->key.value());
      append_member("=", entry->value);
    }
  }
  text.append(container.is_list() ? ']' : '}');
}

}  // namespace

bool java::equals(Value a, Value b) {
  if (a.is_identical(b)) return true;
  if (a.is_object()) return a.as_object().equals(b);
  if (b.is_object()) return b.as_object().equals(a);
  if (a.kind() != b.kind()) return false;
  switch (a.kind()) {
    case Kind::float32:
    case Kind::float64: return std::isnan(a.as_double()) && std::isnan(b.as_double());
    case Kind::big_integer:
    case Kind::string: return bytes::equal(a.as_string(), b.as_string());
    case Kind::list: return lists_equal(a.as_list(), b.as_list());
    case Kind::map: return maps_equal(a.as_map(), b.as_map());
    default: return false;
  }
}

std::int32_t java::hash_code(std::string_view text) {
  std::uint32_t hash = 0;
  for (std::size_t position = 0; position < text.size();) {
    const char32_t code_point = utf8::next(text, position);
    if (code_point > 0xFFFF) hash = 31 * hash + 0xD7C0 + (code_point >> 10U);
    hash = 31 * hash + (code_point > 0xFFFF ? 0xDC00 + (code_point & 0x3FFU) : code_point);
  }
  return static_cast<std::int32_t>(hash);
}

std::int32_t java::hash_code(Value value) {
  const double number =
      std::isnan(value.as_double()) ? std::numeric_limits<double>::quiet_NaN() : value.as_double();
  switch (value.kind()) {
    case Kind::null: return 0;
    case Kind::boolean: return value.as_boolean() ? 1231 : 1237;
    case Kind::int64:
      return static_cast<std::int32_t>(folded(static_cast<std::uint64_t>(value.as_integer())));
    case Kind::float32: return std::bit_cast<std::int32_t>(static_cast<float>(number));
    case Kind::float64: return static_cast<std::int32_t>(folded(std::bit_cast<std::uint64_t>(number)));
    case Kind::big_integer: return static_cast<std::int32_t>(hash_big_integer(value.as_string()));
    case Kind::string: return hash_code(value.as_string());
    case Kind::list:
    case Kind::map: return static_cast<std::int32_t>(hash_container(value));
    case Kind::object: return value.as_object().hash_code();
    default: return static_cast<std::int32_t>(value.as_integer());
  }
}

void java::append(Text& text, Value value) {
  switch (value.kind()) {
    case Kind::null: return text.append("null");
    case Kind::boolean: return text.append(value.as_boolean() ? "true" : "false");
    case Kind::character: return text.append_code_point(static_cast<char32_t>(value.as_integer()));
    case Kind::big_integer:
    case Kind::string: return text.append(value.as_string());
    case Kind::list:
    case Kind::map: return append_container(text, value);
    case Kind::object: return value.as_object().append_to(text);
    default: return text.commit(write_number(value, text.reserve(longest_number)));
  }
}

std::string_view java::to_string(Arena& arena, Value value) {
  if (value.is_string()) return value.as_string();
  Text text(arena);
  append(text, value);
  return text.finish();
}

std::string_view java::class_name(Value value) {
  static constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::object)> names{
      "null",
      "java.lang.Boolean",
      "java.lang.Byte",
      "java.lang.Short",
      "java.lang.Character",
      "java.lang.Integer",
      "java.lang.Long",
      "java.lang.Float",
      "java.lang.Double",
      "java.math.BigInteger",
      "java.lang.String",
      "java.util.ArrayList",
      "java.util.HashMap"};
  return value.is_object() ? value.as_object().type().java_name
                           : names.at(static_cast<std::size_t>(value.kind()));
}

Value deep_copy(Arena& arena, Value value) {
  if (value.kind() < Kind::big_integer) return value;
  if (value.kind() <= Kind::string) {
    arena.charge(value.as_string().size());
    return value;
  }
  const Nesting nesting;
  if (value.is_object()) return value.as_object().clone(arena);
  if (value.is_list()) {
    List* copy = List::make(arena, value.as_list().size());
    for (const Value item : value.as_list()) copy->push_back(deep_copy(arena, item));
    return copy;
  }
  Map* copy = Map::make(arena, value.as_map().size());
  for (const Map::Entry& entry : value.as_map()) {
    const Value key = deep_copy(arena, entry.key.value());
    copy->add(key.is_string() ? entry.key : Key(key), deep_copy(arena, entry.value));
  }
  return copy;
}

}  // namespace sluice
