#pragma once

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
      : Key(value, value.is_string()
                       ? bytes::hash(value.as_string())
                       : bytes::mix(bytes::hash({}), static_cast<std::uint32_t>(java::hash_code(value)))) {}

  /// For a name in a definition. Equal names then share their text, and so compare without a look at it.
  static Key interned(std::string_view text);

  [[nodiscard]] Value value() const { return value_; }
  /// Of a string key.
  [[nodiscard]] std::string_view text() const { return value_.as_string(); }
  [[nodiscard]] std::uint32_t hash() const {
    return static_cast<std::uint32_t>(value_.tag_) >> Value::hash_shift;
  }
  [[nodiscard]] bool is_removed() const { return value_.kind() == Kind::error; }

  [[nodiscard]] bool is_identical(const Key& other) const {
    return value_.payload_ == other.value_.payload_ && value_.tag_ == other.value_.tag_;
  }
  friend bool operator==(const Key& a, const Key& b) { return a.equals(b); }

 private:
  Key(Value value, std::uint64_t hash) : value_(value) {
    value_.tag_ = (value_.tag_ & ~Value::hash_mask) | (hash & Value::hash_mask);
  }

  [[nodiscard]] bool equals(const Key& other) const {
    if (value_.tag_ != other.value_.tag_) return false;
    return value_.is_string() ? bytes::equal(text().data(), other.text().data(), text().size())
                              : java::equals(value_, other.value_);
  }

  Value value_;
};

}  // namespace sluice
