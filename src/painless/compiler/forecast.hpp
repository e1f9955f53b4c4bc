#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "painless/binding/class.hpp"
#include "painless/binding/function.hpp"
#include "painless/compiler/fixed_params.hpp"
#include "painless/syntax/syntax.hpp"

// Scripts that walk a whole document ask the same few questions of every value: is it null, an empty string,
// a map? The value's Shape answers them. So the compiler runs such code ahead of time, for all 64 shapes at
// once, a bit for each, and notes the shapes for which the code has no effect and a known result. For those
// it need not run.
namespace sluice::painless {

using Shapes = std::uint64_t;

constexpr bool includes(Shapes shapes, unsigned shape) { return (shapes >> shape & 1U) != 0; }

/// Code that has an answer for some number asks what a value is before it uses it, and so will not fail
/// midway.
inline bool answers_for_a_number(Shapes known) { return (known & kinds_of(Kind::int32, Kind::float64)) != 0; }

/// The value that a forecast is about: a variable, or the `getValue()` of one.
struct Subject {
  std::string_view variable;
  bool is_entry = false;
};

/// What a function of one parameter does with the lists and maps of these `shapes`: it removes the members
/// for which it is true itself, and then answers by the shape that is left.
struct Recursion {
  Shapes shapes = 0;
  Shapes answers = 0;
};

/// The shapes for which a condition is certainly true, and certainly false.
struct Truths {
  Shapes yes = 0;
  Shapes no = 0;
};

/// The call that is a lambda's whole body, if it just passes on the one parameter.
const Syntax* forwarded_call(const Syntax& lambda);

class Forecaster {
 public:
  Forecaster(const Syntax& script, Value params);

  Truths of_condition(const Syntax& condition, const Subject& subject);
  /// Of a lambda that has one parameter.
  Verdicts of_predicate(const Syntax& lambda, bool takes_entry);
  /// Of the function of that name that has one parameter, if there is one.
  Verdicts of_function(std::string_view name);
  Recursion recursion_of(std::string_view function_name);
  /// The shapes of item for which a for-each loop's body does nothing.
  Shapes idle_in(const Syntax& for_each);
  /// The call, with the item as its argument, that is all that the body does for a plain list or map. Or
  /// null.
  const Syntax* sole_call_in(const Syntax& for_each, Kind kind);

  /// Whether a lambda or a for-each loop only looks into and prunes the item that it is given. It may then be
  /// given a map's entries in any order, which saves working out Java's.
  bool is_order_free(const Syntax& lambda_or_loop);

 private:
  /// The shapes for which statements certainly end in each way, having done nothing else.
  struct Endings {
    Truths returned{};
    Shapes left = 0;  ///< by a `return` of any kind
    Shapes continued = 0;
    Shapes fell_through = 0;
    /// Lets them have one effect: this function's `removeIf` on the subject. That empties it.
    std::string_view awaited_pruner{};
    /// Lets them have one effect: a call of any function with the subject, which is noted here.
    std::optional<const Syntax*> awaited_call{};
  };
  struct KnownFunction {
    const Syntax* syntax;
    Endings endings{};
    bool forecast = false;
    bool being_checked = false;
  };

  Truths of_equality(const Syntax& comparison, const Subject& subject);
  [[nodiscard]] Truths of_membership(const Syntax& list) const;
  Endings of_call(const Syntax& call, const Subject& subject);
  Endings endings_of(std::string_view function_name);
  Endings of_routine(const Syntax& parameter, const Syntax& body, bool takes_entry);
  static bool take_awaited(const Syntax& statement, const Subject& subject, Shapes live, Endings& endings);
  Shapes run(const Syntax& statement, const Subject& subject, Shapes live, bool last, Endings& endings);
  Shapes run_if_chain(const Syntax& chain, const Subject& subject, Shapes live, bool last, Endings& endings);
  bool only_prunes(const Syntax& syntax, std::vector<std::string_view>& locals);
  bool function_only_prunes(std::string_view name);

  FixedParams params_;
  std::map<std::string_view, KnownFunction> functions_;  // those with one parameter
  std::size_t depth_ = 0;
  std::size_t prune_checks_left_ = 100'000;  // bounds the time that any script takes to compile
};

}  // namespace sluice::painless
