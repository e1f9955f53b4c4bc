#include "pipeline/audit.hpp"

#include <algorithm>

#include "document/list.hpp"
#include "document/nesting.hpp"
#include "document/object.hpp"

namespace sluice {
namespace {

/// Adds up what a value would take when written. One that is reachable twice counts twice.
class Audit {
 public:
  Audit(Arena& arena, const Limits& limits)
      : arena_(arena),
        deepest_(std::min(limits.document_nesting, Nesting::deepest_document)),
        largest_(limits.document_memory) {}

  /// The value is a list, a map or an object, inside so many others.
  [[gnu::always_inline]] Status container(Value value, std::size_t depth) {
    if (value.is_object()) return object(value, depth);
    if (depth >= deepest_) return too_deep();
    return value.is_map() ? entries(value.as_map(), depth + 1) : items(value.as_list(), depth + 1);
  }

 private:
  Status entries(const Map& map, std::size_t depth) {
    std::size_t size = 2 * sizeof(Value) * map.size();
    for (const Map::Entry& entry : map.entries_and_gaps()) {
      if (!entry.key.is_string()) [[unlikely]] {
        if (entry.key.is_removed()) continue;
        if (const Status status = any(entry.key.value(), depth); !status) return status;
      }
      size += entry.key.text().size() + entry.value.text_size();
      if (entry.value.kind() < Kind::list) continue;
      if (const Status status = container(entry.value, depth); !status) return status;
    }
    return add(size);
  }

  Status items(const List& list, std::size_t depth) {
    std::size_t size = sizeof(Value) * list.size();
    for (const Value item : list) {
      size += item.text_size();
      if (const Status status = item.kind() < Kind::list ? Status{} : container(item, depth); !status)
        return status;
    }
    return add(size);
  }

  [[gnu::noinline]] Status any(Value value, std::size_t depth) {
    return value.kind() < Kind::list ? Status{} : container(value, depth);
  }

  [[gnu::noinline]] Status object(Value value, std::size_t depth) {
    const Value stored = value.as_object().stored_form(arena_);
    size_ += stored.text_size();
    if (!stored.is_object()) return any(stored, depth);
    return fail(arena_, errors::illegal_argument, "cannot write xcontent for unknown value of type class {}",
                java::class_name(value));
  }

  Status add(std::size_t size) { return (size_ += size) <= largest_ ? Status{} : too_large(); }

  [[gnu::noinline]] Status too_deep() {
    return fail(arena_, errors::illegal_argument,
                "Iterable object is self-referencing itself, or the document is nested more than [{}] deep "
                "(limit document_nesting)",
                deepest_);
  }

  [[gnu::noinline]] Status too_large() {
    return fail(arena_, errors::limit_exceeded,
                "document would take more than [{}] bytes when written (limit document_memory)", largest_);
  }

  Arena& arena_;
  std::size_t deepest_;
  std::size_t largest_;
  std::size_t size_ = 0;
};

}  // namespace

Status audit_shape(Map& source, const Limits& limits) {
  return Audit(source.arena(), limits).container(&source, 0);
}

}  // namespace sluice
