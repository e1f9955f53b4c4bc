#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "painless/binding/function.hpp"
#include "painless/syntax/syntax.hpp"

// Scripts that walk a whole document ask the same few questions of every value: is it null, an empty string,
// a map? The value's Shape answers them. So the compiler runs such code ahead of time, for all 64 shapes at
// once, a bit for each, and notes the shapes for which the code has no effect and a known result. For those
// it need not run.
namespace sluice::painless {

using Shapes = std::uint64_t;

constexpr bool includes(Shapes shapes, unsigned shape) { return (shapes >> shape & 1U) != 0; }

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
  explicit Forecaster(const Syntax& script);

  Truths of_condition(const Syntax& condition, const Subject& subject);
  /// Of a lambda that has one parameter.
  Verdicts of_predicate(const Syntax& lambda, bool takes_entry);
  /// Of the function of that name that has one parameter, if there is one.
  Verdicts of_function(std::string_view name);
  Recursion recursion_of(std::string_view function_name);
  /// The shapes of item for which a for-each loop's body does nothing.
  Shapes idle_in(const Syntax& for_each);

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
  };
  struct KnownFunction {
    const Syntax* syntax;
    Endings endings{};
    bool forecast = false;
    bool being_checked = false;
  };

  Truths of_equality(const Syntax& comparison, const Subject& subject);
  Endings of_call(const Syntax& call, const Subject& subject);
  Endings endings_of(std::string_view function_name);
  Endings of_routine(const Syntax& parameter, const Syntax& body, bool takes_entry);
  Shapes run(const Syntax& statement, const Subject& subject, Shapes live, bool last, Endings& endings);
  Shapes run_if_chain(const Syntax& chain, const Subject& subject, Shapes live, bool last, Endings& endings);
  bool only_prunes(const Syntax& syntax, std::vector<std::string_view>& locals);
  bool function_only_prunes(std::string_view name);

  std::map<std::string_view, KnownFunction> functions_;  // those with one parameter
  std::size_t depth_ = 0;
  std::size_t prune_checks_left_ = 100'000;  // bounds the time that any script takes to compile
};

}  // namespace sluice::painless
