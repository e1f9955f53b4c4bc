#pragma once

#include <cstdint>

#include "painless/library/collections/types.hpp"

namespace sluice::painless::collections {

/// Sums up numbers of one kind: int, long or double.
class Summary {
 public:
  explicit Summary(Kind kind);

  void add(Value number);
  void add(const Summary& other);

  [[nodiscard]] Kind element() const { return element_; }
  [[nodiscard]] std::int64_t count() const { return count_; }
  /// A long or a double.
  [[nodiscard]] Value sum() const;
  /// Of the elements' own kind, so that ints wrap around.
  [[nodiscard]] Value narrow_sum() const;
  [[nodiscard]] double average() const;
  [[nodiscard]] Value min() const { return min_; }
  [[nodiscard]] Value max() const { return max_; }

 private:
  void add_compensated(double number);
  void widen_to(Value low, Value high);

  Kind element_;
  std::int64_t count_ = 0;
  std::uint64_t whole_sum_ = 0;
  double sum_ = 0;  // Kahan's, as in Java
  double compensation_ = 0;
  double simple_sum_ = 0;  // right where infinities make the other one NaN
  Value min_;
  Value max_;
};

/// An IntSummaryStatistics, LongSummaryStatistics or DoubleSummaryStatistics, each of which is a consumer.
class Statistics final : public Function {
 public:
  static constexpr ObjectType types[] = {{"java.util.IntSummaryStatistics"},
                                         {"java.util.LongSummaryStatistics"},
                                         {"java.util.DoubleSummaryStatistics"}};

  explicit Statistics(const Summary& initial);
  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override;
  void append_to(Text& text) const override;

  mutable Summary summary;
};

}  // namespace sluice::painless::collections
