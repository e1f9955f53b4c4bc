#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "document/bytes.hpp"
#include "document/java.hpp"
#include "document/value.hpp"

namespace sluice {

/// A map's key: a Value with its hash in the spare bits. Make it once, at load, where it is known then.
/// A document's keys are strings; a script's may be anything.
class Key {
 public:
  /// Marks a removed entry, and equals no other key.
  constexpr Key() : value_(Kind::error, 0) {}
  Key(std::string_view text) : Key(text, bytes::hash(text)) {}
  Key(const char* text) : Key(std::string_view(text)) {}
  explicit Key(Value value)
      : Key(value, value.is_string() ? bytes::hash(value.as_string()) : hash_of_other(value)) {}

  /// For a name in a definition. Equal names then share their text, and so compare without a look at it.
  static Key interned(std::string_view text);

  [[nodiscard]] Value value() const {
    Value plain = value_;
    plain.tag_ &= ~Value::hash_mask;
    return plain;
  }
  [[nodiscard]] bool is_string() const { return value_.is_string(); }
  /// Of a string key.
  [[nodiscard]] std::string_view text() const { return value_.as_string(); }
  [[nodiscard]] std::uint32_t hash() const {
    return static_cast<std::uint32_t>(value_.tag_) >> Value::hash_shift;
  }
  /// Of a string key: whether it lies among the plain names, where JSON needs no escape and a whole
  /// `plain_name_size` may be read from any place.
  [[nodiscard]] bool is_plain_name() const {
    return value_.payload_ - reinterpret_cast<std::uintptr_t>(plain_names.data()) <
           plain_names.size() - plain_name_size;
  }
  static constexpr std::size_t plain_name_size = 32;
  [[nodiscard]] bool is_removed() const { return value_.kind() == Kind::error; }

  /// Takes the text of an equal key, after which the two compare without a look at it.
  void adopt(const Key& equal) { value_.payload_ = equal.value_.payload_; }
  friend bool operator==(const Key& a, const Key& b) { return a.equals(b); }

 private:
  Key(Value value, std::uint64_t hash) : value_(value) {
    value_.tag_ = (value_.tag_ & ~Value::hash_mask) | (hash & Value::hash_mask);
  }

  static std::uint64_t hash_of_other(Value value);

  [[nodiscard]] bool equals(const Key& other) const {
    return value_.tag_ == other.value_.tag_ &&
           (value_.payload_ == other.value_.payload_ || have_same_content(value_, other.value_.payload_));
  }
  /// Of two keys with the same tag.
  [[nodiscard, gnu::pure]] static bool have_same_content(Value key, std::uint64_t other_payload);

  static std::string_view keep_plain(std::string_view name);
  [[gnu::visibility("hidden")]] static std::array<char, std::size_t{1} << 20U> plain_names;

  Value value_;
};

}  // namespace sluice
