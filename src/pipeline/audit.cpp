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

  /// Adds to `size` what is not inside a container.
  [[gnu::always_inline]] Status member(Value value, std::size_t depth, std::size_t& size) {
    size += sizeof(Value) + value.text_size();
    return value.kind() < Kind::list ? Status{} : container(value, depth + 1);
  }

 private:
  Status container(Value value, std::size_t depth) {
    if (value.is_object()) {
      const Value stored = value.as_object().stored_form(arena_);
      if (!stored.is_object()) return member(stored, depth - 1, size_);
      return fail(arena_, errors::illegal_argument,
                  "cannot write xcontent for unknown value of type class {}", java::class_name(value));
    }
    if (depth > deepest_) {
      return fail(arena_, errors::illegal_argument,
                  "Iterable object is self-referencing itself, or the document is nested more than [{}] deep "
                  "(limit document_nesting)",
                  deepest_);
    }
    std::size_t size = 0;
    if (value.is_list()) {
      for (const Value item : value.as_list()) {
        if (const Status status = member(item, depth, size); !status) return status;
      }
    } else {
      for (const Map::Entry& entry : value.as_map().entries_and_gaps()) {
        if (entry.key.is_removed()) continue;
        Status status = member(entry.key.value(), depth, size);
        if (status) status = member(entry.value, depth, size);
        if (!status) return status;
      }
    }
    size_ += size;
    if (size_ <= largest_) return {};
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
  std::size_t size = 0;
  return Audit(source.arena(), limits).member(&source, 0, size);
}

}  // namespace sluice
