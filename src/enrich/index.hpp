#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

#include "document/status.hpp"

namespace sluice::enrich {

/// A row's place in its table.
using Row = std::uint32_t;

/// The lowest few of the rows that are offered to it, ascending and without repeats.
class FirstRows {
 public:
  FirstRows(Arena& arena, std::size_t most) : rows_(arena.allocate_array<Row>(most + 1)), most_(most) {}

  /// Whether offering this row, or a later one, could still change anything.
  [[nodiscard]] bool wants(Row row) const { return size_ < most_ || row < rows_[size_ - 1]; }

  void offer(Row row) {
    Row* const end = rows_ + size_;
    Row* const place = std::lower_bound(rows_, end, row);
    if (place != end && *place == row) return;
    std::copy_backward(place, end, end + 1);
    *place = row;
    size_ = std::min(size_ + 1, most_);
  }

  [[nodiscard]] std::span<const Row> rows() const { return {rows_, size_}; }

 private:
  Row* rows_;
  std::size_t most_;
  std::size_t size_ = 0;
};

/// Finds rows by a value. Rows are added in ascending order; once finished, it is immutable.
class Index {
 public:
  virtual ~Index() = default;

  /// The key must outlive the index, as must the arena.
  virtual Status add(Arena& arena, Value key, Row row) = 0;
  virtual void finish() {}
  virtual Status find(Arena& arena, Value wanted, FirstRows& found) const = 0;
};

/// Compares values as text, as a keyword field does.
std::unique_ptr<Index> make_term_index();

/// Its keys are ranges of numbers, addresses or dates: maps of `gt`, `gte`, `lt` and `lte`, or CIDR strings.
std::unique_ptr<Index> make_range_index();

}  // namespace sluice::enrich
