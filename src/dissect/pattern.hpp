#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "dissect/key.hpp"
#include "document/arena.hpp"
#include "sluice/mismatch.hpp"

namespace sluice::dissect {

/// A compiled dissect pattern. Immutable.
class Pattern {
 public:
  /// A field that a match gives. Numbers are those of the pattern's keys.
  struct Field {
    std::string_view name;
    std::optional<std::size_t> named_by{};  ///< the `*` key whose text is the real name
    std::vector<std::size_t> parts{};       ///< the keys whose texts are joined

    [[nodiscard]] std::string_view name_in(std::span<const std::string_view> captures) const {
      return named_by ? captures[*named_by] : name;
    }
  };
  /// Each key's text.
  using Captures = std::span<const std::string_view>;
  using Order = std::span<const std::size_t>;

  /// Both texts must outlive the pattern. Throws SyntaxError.
  Pattern(std::string_view text, std::string_view append_separator);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

  /// Empty if the text does not match.
  [[nodiscard]] Captures match(Arena& arena, std::string_view text) const;
  [[nodiscard]] std::string_view value_of(const Field& field, Captures captures, Arena& arena) const {
    return field.parts.size() == 1 ? captures[field.parts.front()] : join(field, captures, arena);
  }
  /// The fields' numbers in the order of writing, which decides the result where one write undoes or fails
  /// another. Then it is Elasticsearch's order, and otherwise the pattern's.
  [[nodiscard]] Order write_order(Arena& arena, Captures captures) const {
    return has_references_ ? order_with_references(arena, captures) : write_order_;
  }
  /// Nothing if every delimiter is found.
  [[nodiscard]] std::optional<Mismatch> explain(std::string_view text) const;

 private:
  /// A key, and the delimiter that ends its text.
  struct Step {
    PatternKey key;
    std::string_view delimiter;
  };
  struct Progress {
    std::size_t steps = 0;
    std::size_t offset = 0;
  };

  void read_steps();
  void gather_fields();
  [[nodiscard]] Field make_field(std::vector<std::size_t> keys) const;
  void plan_writes();
  [[nodiscard]] Order order_with_references(Arena& arena, Captures captures) const;
  [[nodiscard]] bool starts_right(std::string_view text) const;
  Progress split(std::string_view text, std::span<std::string_view> captures) const;
  [[nodiscard]] bool has_distinct_names(Arena& arena, Captures captures) const;
  [[nodiscard]] std::string_view join(const Field& field, Captures captures, Arena& arena) const;

  std::string_view text_;
  std::string_view append_separator_;
  std::string_view prefix_;
  std::vector<Step> steps_;
  std::vector<Field> fields_;
  std::vector<std::size_t> write_order_;    // where no reference names a path
  std::vector<std::size_t> filling_order_;  // of Elasticsearch's map of results
  bool has_references_ = false;
};

}  // namespace sluice::dissect
