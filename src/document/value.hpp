#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace sluice {

class List;
class Map;
class Object;

/// What a Value holds. The numbers are Java's, in the order in which they widen.
enum class Kind : std::uint8_t {
  null,
  boolean,
  int8,
  int16,
  character,
  int32,
  int64,
  float32,
  float64,
  big_integer,  ///< decimal digits, so that a huge number passes through unchanged
  string,
  list,
  map,
  object,  ///< any other Java class: a date, a set, a StringBuilder
  error,   ///< only inside a Result<Value>
};

/// The one value type of documents and scripts: two words, copied freely, owning nothing.
/// Text is a view, in UTF-8. Lists, maps and objects are references, as in Java.
/// The `as_` accessors do not check the kind.
class Value {
 public:
  constexpr Value() = default;
  constexpr Value(bool value) : Value(Kind::boolean, value ? 1U : 0U) {}
  constexpr Value(std::int8_t value) : Value(Kind::int8, static_cast<std::uint64_t>(value)) {}
  constexpr Value(std::int16_t value) : Value(Kind::int16, static_cast<std::uint64_t>(value)) {}
  constexpr Value(char16_t value) : Value(Kind::character, value) {}
  constexpr Value(std::int32_t value) : Value(Kind::int32, static_cast<std::uint64_t>(value)) {}
  constexpr Value(std::int64_t value) : Value(Kind::int64, static_cast<std::uint64_t>(value)) {}
  constexpr Value(float value) : Value(Kind::float32, std::bit_cast<std::uint64_t>(double{value})) {}
  constexpr Value(double value) : Value(Kind::float64, std::bit_cast<std::uint64_t>(value)) {}
  /// The text must outlive the value: it lies in the document's arena, in the pipeline, or in the program.
  Value(std::string_view text) : Value(Kind::string, text.data(), text.size()) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  Value(List* list) : Value(Kind::list, list, 0) {}
  Value(Map* map) : Value(Kind::map, map, 0) {}
  Value(const Object* object) : Value(Kind::object, object, 0) {}
  Value(const void*) = delete;  // would become a boolean

  /// An int where it fits and a long otherwise, as JSON's whole numbers are read.
  static constexpr Value narrowest(std::int64_t value) {
    return {value == static_cast<std::int32_t>(value) ? Kind::int32 : Kind::int64,
            static_cast<std::uint64_t>(value)};
  }
  static Value big_integer(std::string_view digits) {
    return {Kind::big_integer, digits.data(), digits.size()};
  }

  static constexpr std::size_t spelling_size = sizeof(std::string_view);
  /// A string that knows how JSON spells it, quotes and all, so that it need not be escaped again. The block
  /// lies in an arena, and has spelling_size bytes of room before the text.
  static Value with_spelling(std::string_view block, std::string_view spelling) {
    std::memcpy(const_cast<char*>(block.data()), &spelling, spelling_size);
    Value value(std::string_view(block.data() + spelling_size, block.size() - spelling_size));
    value.tag_ |= spelling_flag;
    return value;
  }

  /// A string that needs no escape in JSON, in a padded text.
  static Value verbatim(std::string_view text) {
    Value value(text);
    value.tag_ |= verbatim_flag;
    return value;
  }

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(tag_ & kind_mask); }
  [[nodiscard]] constexpr bool is_null() const { return kind() == Kind::null; }
  [[nodiscard]] constexpr bool is_boolean() const { return kind() == Kind::boolean; }
  /// A byte, short, char, int or long.
  [[nodiscard]] constexpr bool is_integral() const { return kind() >= Kind::int8 && kind() <= Kind::int64; }
  [[nodiscard]] constexpr bool is_floating() const {
    return kind() == Kind::float32 || kind() == Kind::float64;
  }
  [[nodiscard]] constexpr bool is_string() const { return kind() == Kind::string; }
  [[nodiscard]] constexpr bool is_list() const { return kind() == Kind::list; }
  [[nodiscard]] constexpr bool is_map() const { return kind() == Kind::map; }
  [[nodiscard]] constexpr bool is_object() const { return kind() == Kind::object; }

  [[nodiscard]] constexpr bool as_boolean() const { return payload_ != 0; }
  /// Of any integral kind.
  [[nodiscard]] constexpr std::int64_t as_integer() const { return static_cast<std::int64_t>(payload_); }
  /// Of either floating kind; a float is held widened.
  [[nodiscard]] constexpr double as_double() const { return std::bit_cast<double>(payload_); }
  /// Of a string or a big integer.
  [[nodiscard]] std::string_view as_string() const { return {pointer<const char>(), tag_ >> size_shift}; }
  [[nodiscard]] bool is_verbatim() const { return (tag_ & verbatim_flag) != 0; }
  [[nodiscard]] bool has_spelling() const { return (tag_ & spelling_flag) != 0; }
  [[nodiscard]] std::string_view spelling() const { return pointer<const std::string_view>()[-1]; }
  /// The bytes of a string or a big integer; zero for any other.
  [[nodiscard]] constexpr std::size_t text_size() const { return tag_ >> size_shift; }
  [[nodiscard]] List& as_list() const { return *pointer<List>(); }
  [[nodiscard]] Map& as_map() const { return *pointer<Map>(); }
  [[nodiscard]] Object& as_object() const { return *pointer<Object>(); }

  /// Java's `===`: the same reference, or the same bits of the same kind.
  [[nodiscard]] constexpr bool is_identical(Value other) const {
    return payload_ == other.payload_ && ((tag_ ^ other.tag_) & ~hash_mask) == 0;
  }

 private:
  friend class Key;
  template <class T>
  friend class Result;

  // The tag holds, from its low end: the kind (8 bits), a Key's hash or else flags (24) and a text's size
  // (32).
  static constexpr std::uint64_t kind_mask = 0xFF;
  static constexpr std::uint64_t hash_mask = 0xFFFFFF00;
  static constexpr std::uint64_t spelling_flag = 0x100;
  static constexpr std::uint64_t verbatim_flag = 0x200;
  static constexpr unsigned hash_shift = 8;
  static constexpr unsigned size_shift = 32;

  constexpr Value(Kind kind, std::uint64_t payload)
      : payload_(payload), tag_(static_cast<std::uint64_t>(kind)) {}
  Value(Kind kind, const void* pointer, std::uint64_t size)
      : payload_(reinterpret_cast<std::uintptr_t>(pointer)),
        tag_(static_cast<std::uint64_t>(kind) | size << size_shift) {}

  template <class T>
  [[nodiscard]] T* pointer() const {
    return reinterpret_cast<T*>(payload_);  // NOLINT(performance-no-int-to-ptr)
  }

  std::uint64_t payload_ = 0;
  std::uint64_t tag_ = 0;
};

}  // namespace sluice
