#pragma once

#include <cstddef>
#include <span>

#include "painless/library/collections/elements.hpp"

namespace sluice::painless::collections {

/// Walks a collection in Java's order, and notices when it is changed from elsewhere.
class Cursor {
 public:
  Cursor() = default;
  /// A `backward` cursor starts at the end.
  Cursor(Context& context, Collection collection, bool backward = false);

  [[nodiscard]] bool has_next() const {
    return backward_ ? position_ != 0 : position_ != (list_ != nullptr ? list_->size() : entries_.size());
  }
  Result<Value> next(Context& context) {
    if (const Status unchanged = check_unchanged(context); !unchanged) return unchanged;
    if (position_ == (backward_ ? 0 : size_)) return context.fail(errors::no_such_element);
    last_ = backward_ ? --position_ : position_++;
    if (list_ != nullptr) return (*list_)[last_];
    if (entries_[last_]->key.is_removed()) return context.fail(errors::concurrent_modification);
    return view_->element(context.arena(), *entries_[last_]);
  }
  /// Removes what `next` gave last.
  Status remove(Context& context);
  Status check_unchanged(Context& context) const {
    if (list_ == nullptr) return stamp_.check(context, *view_->map);
    return list_->size() == size_ ? check_current(context, *list_)
                                  : context.fail(errors::concurrent_modification);
  }

  // These are for lists alone.
  [[nodiscard]] std::size_t position() const { return position_; }
  void move_to(std::size_t position) { position_ = position; }
  Status set(Context& context, Value item);
  Status add(Context& context, Value item);

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  Status check_last(Context& context) const;

  List* list_ = nullptr;
  const MapCollection* view_ = nullptr;
  std::span<Map::Entry*> entries_;
  MapStamp stamp_;
  std::size_t size_ = 0;
  std::size_t position_ = 0;
  std::size_t last_ = none;
  bool backward_ = false;
};

/// Calls `visit`, which gives a Status, with each element.
template <class Visit>
Status for_each(Context& context, Collection collection, Visit visit) {
  Cursor cursor(context, collection);
  while (cursor.has_next()) {
    if (const Status visited = then(cursor.next(context), visit); !visited) return visited;
  }
  return cursor.check_unchanged(context);
}

}  // namespace sluice::painless::collections
