#include <chrono>
#include <cmath>
#include <compare>
#include <vector>

#include "datetime/timestamp.hpp"
#include "document/map.hpp"
#include "document/numbers.hpp"
#include "enrich/index.hpp"
#include "net/ip_address.hpp"

namespace sluice::enrich {
namespace {

/// A place on one line for all kinds of bound. A date is its count of milliseconds.
struct Point {
  enum Region : std::uint8_t { below_all, number, address, above_all };

  Region region = below_all;
  double rounded = 0;
  /// What rounding took from a long.
  std::int64_t remainder = 0;
  net::IpAddress ip = {};
  /// Moves an exclusive bound just inside its range.
  int nudge = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): the check misreads the generated code
  friend auto operator<=>(const Point&, const Point&) = default;
};

Point point_of(std::int64_t whole) {
  __extension__ using Wide = __int128;
  const auto rounded = static_cast<double>(whole);
  return {.region = Point::number,
          .rounded = rounded,
          .remainder = static_cast<std::int64_t>(whole - static_cast<Wide>(rounded))};
}

Point point_of(double real) { return {.region = Point::number, .rounded = real}; }
Point point_of(net::IpAddress ip) { return {.region = Point::address, .ip = ip}; }

Result<Point> read_point(Arena& arena, Value value) {
  if (value.is_integral()) return point_of(value.as_integer());
  if (value.is_floating()) return point_of(value.as_double());
  const std::string_view text = java::to_string(arena, value);
  if (const auto ip = net::IpAddress::read(text)) return point_of(*ip);
  if (const auto whole = read_long(text)) return point_of(*whole);
  if (const auto real = read_double(text); real && !std::isnan(*real)) return point_of(*real);
  if (const auto time = datetime::parse_timestamp(text)) {
    return point_of(
        std::int64_t{std::chrono::floor<std::chrono::milliseconds>(time->time_since_epoch()).count()});
  }
  return fail(arena, errors::illegal_argument, "[{}] is not a number, an IP address or a date", text);
}

/// An interval tree, laid out as an array that is sorted by lower bound: each slice's root is its middle.
class RangeIndex final : public Index {
 public:
  Status add(Arena& arena, Value key, Row row) override {
    Node node{.row = row};
    const Status read =
        key.is_map() ? read_bounds(arena, key.as_map(), node) : read_network(arena, key, node);
    nodes_.push_back(node);
    return read;
  }

  void finish() override {
    std::ranges::sort(nodes_, std::less{}, &Node::lower);
    summarise(nodes_);
  }

  Status find(Arena& arena, Value wanted, FirstRows& found) const override {
    const Result<Point> point = read_point(arena, wanted);
    if (point) search(nodes_, *point, found);
    return point.error();
  }

 private:
  struct Node {
    Point lower = {.region = Point::below_all};
    Point upper = {.region = Point::above_all};
    Row row = 0;
    // Of the slice whose root this is:
    Point highest = {};
    Row first_row = 0;
  };

  static Status read_bounds(Arena& arena, const Map& bounds, Node& node) {
    for (const Map::Entry& bound : bounds) {
      const std::string_view name = bound.key.text();
      const bool is_lower = name == "gt" || name == "gte";
      if (!is_lower && name != "lt" && name != "lte")
        return fail(arena, errors::illegal_argument, "unknown bound [{}]", name);
      if (bound.value.is_null()) continue;
      Result<Point> point = read_point(arena, bound.value);
      if (!point) return point.error();
      if (!name.ends_with('e')) (*point).nudge = is_lower ? 1 : -1;
      (is_lower ? node.lower : node.upper) = *point;
    }
    return {};
  }

  static Status read_network(Arena& arena, Value text, Node& node) {
    const Result<net::IpRange> range = net::IpRange::parse(arena, java::to_string(arena, text));
    node.lower = point_of(range->first);
    node.upper = point_of(range->last);
    return range.error();
  }

  static const Node* summarise(std::span<Node> slice) {
    if (slice.empty()) return nullptr;
    const std::size_t middle = slice.size() / 2;
    Node& root = slice[middle];
    root.highest = root.upper;
    root.first_row = root.row;
    for (const Node* child : {summarise(slice.first(middle)), summarise(slice.subspan(middle + 1))}) {
      if (child == nullptr) continue;
      root.highest = std::max(root.highest, child->highest);
      root.first_row = std::min(root.first_row, child->first_row);
    }
    return &root;
  }

  static void search(std::span<const Node> slice, const Point& point, FirstRows& found) {
    if (slice.empty()) return;
    const std::size_t middle = slice.size() / 2;
    const Node& root = slice[middle];
    if (root.highest < point || !found.wants(root.first_row)) return;
    search(slice.first(middle), point, found);
    if (point < root.lower) return;
    if (point <= root.upper) found.offer(root.row);
    search(slice.subspan(middle + 1), point, found);
  }

  std::vector<Node> nodes_;
};

}  // namespace

std::unique_ptr<Index> make_range_index() { return std::make_unique<RangeIndex>(); }

}  // namespace sluice::enrich
