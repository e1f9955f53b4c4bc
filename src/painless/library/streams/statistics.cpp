#include "painless/library/streams/statistics.hpp"

#include <cmath>
#include <limits>

#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/library/collections/functions.hpp"
#include "painless/library/collections/optional.hpp"
#include "painless/library/numbers/decimal.hpp"
#include "painless/library/streams/classes.hpp"

namespace sluice::painless::collections {
namespace {

/// The order of Math.min and Math.max, apart from NaN.
bool is_below(Value a, Value b) {
  if (!a.is_floating()) return a.as_integer() < b.as_integer();
  return a.as_double() < b.as_double() || (a.as_double() == b.as_double() && std::signbit(a.as_double()));
}

template <Kind element>
Value make(Context& context) {
  return context.arena().make<Statistics>(Summary(element));
}

template <auto part>
auto read(const Statistics& self) {
  return (self.summary.*part)();
}

Status combine(Context& context, const Statistics& self, const Statistics& other) {
  if (&self.type() != &other.type()) return cannot_cast(context, &other, self.type().java_name);
  self.summary.add(Summary(other.summary));
  return {};
}

constexpr Member common_members[] = {
    method<combine>("combine", {"def all = IntStream.range(1, 3).summaryStatistics(); "
                                "all.combine(IntStream.range(5, 6).summaryStatistics()); all",
                                "IntSummaryStatistics{count=3, sum=8, min=1, average=2.666667, max=5}"}),
    method<read<&Summary::average>>("getAverage",
                                    {"IntStream.range(1, 3).summaryStatistics().getAverage()", "1.5"}),
    method<read<&Summary::count>>("getCount", {"IntStream.range(1, 3).summaryStatistics().getCount()", "2"}),
    method<read<&Summary::max>>("getMax", {"LongStream.range(1, 3).summaryStatistics().getMax()", "2"}),
    method<read<&Summary::min>>("getMin", {"DoubleStream.empty().summaryStatistics().getMin()", "Infinity"}),
    method<read<&Summary::sum>>(
        "getSum", {"IntStream.of(new int[] {2147483647, 1}).summaryStatistics().getSum()", "2147483648"}),
};

constexpr Member int_members[] = {constructor<make<Kind::int32>>(
    {"new IntSummaryStatistics()",
     "IntSummaryStatistics{count=0, sum=0, min=2147483647, average=0.000000, max=-2147483648}"})};
constexpr Member long_members[] = {constructor<make<Kind::int64>>(
    {"def all = new LongSummaryStatistics(); all.accept(3); all",
     "LongSummaryStatistics{count=1, sum=3, min=3, average=3.000000, max=3}"})};
constexpr Member double_members[] = {constructor<make<Kind::float64>>(
    {"def all = new DoubleSummaryStatistics(); all.accept(1.5); all",
     "DoubleSummaryStatistics{count=1, sum=1.500000, min=1.500000, average=1.500000, max=1.500000}"})};

constexpr Class classes[] = {
    {.name = "SummaryStatistics", .members = common_members, .hidden = true},
    {Statistics::types[0].java_name, "SummaryStatistics IntConsumer", int_members},
    {Statistics::types[1].java_name, "SummaryStatistics LongConsumer", long_members},
    {Statistics::types[2].java_name, "SummaryStatistics DoubleConsumer", double_members},
};

}  // namespace

std::span<const Class> statistics_classes() { return classes; }

Summary::Summary(Kind kind) : element_(kind) {
  const auto start_at = [this]<class Number>(Number lowest, Number highest) {
    min_ = highest;
    max_ = lowest;
  };
  if (kind == Kind::int32)
    start_at(std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max());
  if (kind == Kind::int64)
    start_at(std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
  if (kind == Kind::float64)
    start_at(-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity());
}

void Summary::add(Value number) {
  ++count_;
  widen_to(number, number);
  if (element_ != Kind::float64) {
    whole_sum_ += static_cast<std::uint64_t>(number.as_integer());
    return;
  }
  add_compensated(number.as_double());
  simple_sum_ += number.as_double();
}

void Summary::add(const Summary& other) {
  count_ = static_cast<std::int64_t>(static_cast<std::uint64_t>(count_) +
                                     static_cast<std::uint64_t>(other.count_));
  widen_to(other.min_, other.max_);
  whole_sum_ += other.whole_sum_;
  add_compensated(other.sum_);
  add_compensated(-other.compensation_);
  simple_sum_ += other.simple_sum_;
}

void Summary::add_compensated(double number) {
  const double corrected = number - compensation_;
  const double total = sum_ + corrected;
  compensation_ = (total - sum_) - corrected;
  sum_ = total;
}

void Summary::widen_to(Value low, Value high) {
  const bool is_nan = low.is_floating() && std::isnan(low.as_double());
  if (is_nan || is_below(low, min_)) min_ = low;
  if (is_nan || is_below(max_, high)) max_ = high;
}

Value Summary::sum() const {
  if (element_ != Kind::float64) return static_cast<std::int64_t>(whole_sum_);
  const double total = sum_ - compensation_;
  return std::isnan(total) && std::isinf(simple_sum_) ? simple_sum_ : total;
}

Value Summary::narrow_sum() const {
  return element_ == Kind::int32 ? Value(static_cast<std::int32_t>(whole_sum_)) : sum();
}

double Summary::average() const {
  return count_ > 0 ? Binding<double>::from(sum()) / static_cast<double>(count_) : 0;
}

Statistics::Statistics(const Summary& initial)
    : Function(types[index_of_element(initial.element()) - 1]), summary(initial) {}

Result<Value> Statistics::invoke(Context& context, std::span<const Value> arguments) const {
  if (arguments.size() != 1) return wrong_argument_count(context);
  const Result<Value> number = to_element(context, summary.element(), arguments[0]);
  if (number) summary.add(*number);
  return then_give(number.error(), Value());
}

void Statistics::append_to(Text& text) const {
  const auto append = [&](std::string_view label, Value number) {
    text.append(label);
    if (!number.is_floating() || !std::isfinite(number.as_double())) return java::append(text, number);
    if (std::signbit(number.as_double())) text.append('-');
    Decimal::of(text.arena(), number.as_double())
        .with_scale(text.arena(), 6, Rounding::half_up)
        ->append_magnitude(text);
  };
  text.append(type().java_name.substr(type().java_name.rfind('.') + 1));
  append("{count=", summary.count());
  append(", sum=", summary.sum());
  append(", min=", summary.min());
  append(", average=", summary.average());
  append(", max=", summary.max());
  text.append('}');
}

}  // namespace sluice::painless::collections
