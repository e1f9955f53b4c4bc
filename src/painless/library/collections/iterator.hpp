#pragma once

#include "painless/library/collections/cursor.hpp"

namespace sluice::painless::collections {

/// A collection's Iterator; under another type, its ListIterator or Enumeration.
class Iterator final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.Iterator"};
  static constexpr ObjectType list_iterator{"java.util.ListIterator"};
  static constexpr ObjectType enumeration{"java.util.Enumeration"};

  explicit Iterator(const Cursor& start, const ObjectType& type = object_type)
      : Object(type), cursor(start) {}

  Cursor cursor;
};

inline constexpr JavaType list_iterator_type{Iterator::list_iterator.java_name};
inline constexpr JavaType enumeration_type{Iterator::enumeration.java_name};

Result<As<list_iterator_type>> list_iterator_at(Context& context, List& list, std::int32_t index);
As<enumeration_type> enumerate(Context& context, Collection collection);
Iterator* descending_iterator(Context& context, Collection collection);

}  // namespace sluice::painless::collections
