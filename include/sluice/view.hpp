#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "sluice/export.hpp"

namespace sluice {

namespace detail {
struct Access;
}

/// Reads one value of a Document, as its JSON would show it. It lasts until the document's next fill or run.
/// An `as_` function throws std::invalid_argument for a value of another type.
class SLUICE_API View {
 public:
  enum class Type : std::uint8_t {
    missing,
    null,
    boolean,
    integer,
    big_integer,  ///< past 64 bits; as_string gives its digits
    floating,
    string,
    list,
    map,
  };

  struct Member;
  class Iterator;

  /// A missing value.
  View() = default;

  [[nodiscard]] Type type() const { return type_; }
  /// Whether it exists. A null does.
  explicit operator bool() const { return type_ != Type::missing; }

  [[nodiscard]] bool as_bool() const;
  [[nodiscard]] std::int64_t as_integer() const;
  /// Of any number.
  [[nodiscard]] double as_double() const;
  [[nodiscard]] std::string_view as_string() const;
  /// Compact JSON; empty for a missing value.
  [[nodiscard]] std::string_view json() const;

  /// Of a list or a map; otherwise zero.
  [[nodiscard]] std::size_t size() const;
  /// A map's member, by its whole key, or a list's item. Missing if there is none.
  [[nodiscard]] View operator[](std::string_view key) const;
  [[nodiscard]] View operator[](std::size_t index) const;
  /// A map's members or a list's items, in order. Changing the container ends an iteration.
  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;

  /// As JSON values: the order of a map's members does not count.
  friend SLUICE_API bool operator==(const View& a, const View& b);

 private:
  friend struct detail::Access;

  std::array<std::uint64_t, 2> value_{};
  void* arena_ = nullptr;
  Type type_ = Type::missing;
};

struct View::Member {
  std::string_view key;  ///< empty in a list
  View value;
};

class SLUICE_API View::Iterator {
 public:
  Member operator*() const;
  Iterator& operator++();
  bool operator==(const Iterator& other) const { return at_ == other.at_; }

 private:
  friend class View;

  const void* at_ = nullptr;  // null at the end
  const void* end_ = nullptr;
  void* arena_ = nullptr;
  bool in_list_ = false;
};

inline View::Iterator View::end() const { return {}; }

}  // namespace sluice
