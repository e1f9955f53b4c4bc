#include "painless/library/collections/cursor.hpp"

namespace sluice::painless::collections {

Cursor::Cursor(Context& context, Collection collection, bool backward)
    : list_(collection.list()),
      size_(collection.size()),
      position_(backward ? size_ : 0),
      backward_(backward) {
  if (list_ != nullptr) return;
  view_ = &collection.view();
  count_keys(context, *view_->map);
  entries_ = view_->map->in_java_order(context.arena());
  stamp_ = MapStamp(*view_->map);
}

Status Cursor::check_last(Context& context) const {
  return last_ == none ? context.fail(errors::illegal_state) : check_unchanged(context);
}

Status Cursor::remove(Context& context) {
  const Status writable = list_ != nullptr ? context.check_writable(*list_) : view_->check_writable(context);
  if (!writable) return writable;
  if (const Status valid = check_last(context); !valid) return valid;
  if (list_ == nullptr) {
    if (entries_[last_]->key.is_removed()) return context.fail(errors::concurrent_modification);
    const Status removed = remove_entry(context, *view_->map, *entries_[std::exchange(last_, none)]);
    stamp_ = MapStamp(*view_->map);
    return removed;
  }
  if (list_->flavor == fixed_size_list) return context.fail(errors::unsupported_operation, "remove");
  if (list_->flavor == priority_queue) {
    return context.fail(errors::unsupported_operation,
                        "a PriorityQueue's iterator cannot remove: use removeIf");
  }
  if (const Status removed = splice(context, *list_, last_, 1); !removed) return removed;
  position_ = std::exchange(last_, none);
  --size_;
  return {};
}

Status Cursor::set(Context& context, Value item) {
  if (const Status valid = check_last(context); !valid) return valid;
  return set_item(context, *list_, to_int(last_), item).error();
}

Status Cursor::add(Context& context, Value item) {
  if (const Status unchanged = check_unchanged(context); !unchanged) return unchanged;
  if (const Status added = splice(context, *list_, position_, 0, {&item, 1}); !added) return added;
  ++position_;
  ++size_;
  last_ = none;
  return {};
}

}  // namespace sluice::painless::collections
