#include "painless/compiler/compiler.hpp"

// A step is one turn or call, however much code that runs. So long code counts as work too. A block counts
// all of its own weight when it is entered, and a light one leaves that to the code around it, and so costs
// nothing.
namespace sluice::painless {
namespace {

constexpr std::size_t node_weight = 4;
constexpr std::size_t call_weight = 48;
constexpr std::size_t bytes_in_a_unit = 8;

/// The most that goes uncounted in a step, and in code that runs once.
constexpr std::size_t lightest_repeated = 384;
constexpr std::size_t lightest_single = 4096;

}  // namespace

void Compiler::weigh(const Syntax& syntax) {
  stack_.check(syntax.offset);
  const bool calls = syntax.form == Form::method_call || syntax.form == Form::new_object;
  weight_ += (calls ? call_weight : node_weight) + syntax.text.size() / bytes_in_a_unit;
}

std::size_t Compiler::take_heavy_weight() {
  const bool repeats = scope_->open_loops > 0 || scope_ != script_scope_;
  return weight_ >= (repeats ? lightest_repeated : lightest_single) ? std::exchange(weight_, 0) : 0;
}

const Statement* Compiler::weighed(const Statement* code) {
  const std::size_t weight = take_heavy_weight();
  if (weight == 0) return code;
  return performed([code, weight](Frame frame) {
    frame.context.work(weight);
    return code->run(frame);
  });
}

const Node* Compiler::weighed(const Node* code) {
  const std::size_t weight = take_heavy_weight();
  if (weight == 0) return code;
  return computed({},
                  [code, weight](Frame frame) {
                    frame.context.work(weight);
                    return code->evaluate(frame);
                  })
      .node;
}

}  // namespace sluice::painless
