#include "painless/compiler/compiler.hpp"
#include "painless/runtime/sharing.hpp"

namespace sluice::painless {
namespace {

// With fewer comparisons than this, making them costs less than hashing.
constexpr std::size_t smallest_switch = 4;

struct Branch {
  const Node* condition;
  const Statement* body;
  std::size_t offset;
  Truths truths;
};

struct Chain {
  std::span<const Branch> branches;
  const Statement* otherwise;

  /// `shape()` is that of the variable which the branches' truths are about.
  template <class ShapeOfSubject>
  Flow run(Frame frame, std::size_t first, ShapeOfSubject shape) const {
    unsigned known = shape();
    for (const Branch& branch : branches.subspan(first)) {
      if (includes(branch.truths.no, known)) continue;
      if (includes(branch.truths.yes, known)) return branch.body->run(frame);
      const Result<bool> truth = branch.condition->test(frame);
      if (!truth) return raise(frame, branch.offset, truth.error());
      if (*truth) return branch.body->run(frame);
      known = shape();
    }
    return otherwise != nullptr ? otherwise->run(frame) : Flow::next;
  }
};

const Syntax& leftmost(const Syntax& syntax) {
  return syntax.children.empty() ? syntax : leftmost(syntax[0]);
}

/// Whether both are the same variable, or the same fields of it.
bool same_place(const Syntax& a, const Syntax& b) {
  if (a.form != b.form || a.text != b.text || a.null_safe != b.null_safe) return false;
  return a.form == Form::name || (a.form == Form::field && same_place(a[0], b[0]));
}

/// How many of the chain's first conditions compare one place with a string.
std::size_t count_cases(const Syntax& chain) {
  std::size_t count = 0;
  for (; 2 * count + 1 < chain.children.size(); ++count) {
    const Syntax& test = chain[2 * count];
    if (test.form != Form::binary || test.text != "==" || test[1].form != Form::string ||
        !same_place(test[0], chain[0][0]))
      break;
  }
  return count;
}

}  // namespace

const Statement* Compiler::if_chain(const Syntax& syntax, bool last) {
  const std::size_t cases = count_cases(syntax);
  const Syntax& subject = leftmost(syntax[0]);
  const bool has_subject =
      cases < smallest_switch && subject.form == Form::name && scope_->defines(subject.text);
  // Only one body runs, and one look-up stands for the tests of a switch.
  std::size_t heaviest_body = 0;
  const auto body = [&](const Syntax& inner) {
    const std::size_t before = weight_;
    const Statement* compiled = block(inner, last);
    heaviest_body = std::max(heaviest_body, std::exchange(weight_, before) - before);
    return compiled;
  };
  const std::size_t outer_weight = weight_;
  bool foreseen = false;
  std::vector<Branch> branches;
  for (std::size_t index = 0; index + 1 < syntax.children.size(); index += 2) {
    if (cases >= smallest_switch && index < 2 * cases) weight_ = outer_weight;
    const Node* test = condition(syntax[index]);
    const Truths truths = has_subject ? forecaster_.of_condition(syntax[index], {subject.text}) : Truths{};
    foreseen = foreseen || truths.yes != 0 || truths.no != 0;
    branches.push_back({test, body(syntax[index + 1]), syntax[index].offset, truths});
  }
  const Chain chain{keep(branches), syntax.children.size() % 2 == 1 ? body(syntax.children.back()) : nullptr};
  weight_ += heaviest_body;

  if (cases >= smallest_switch) {
    Map* bodies = Map::make(arena_, cases);
    for (std::size_t index = cases; index-- > 0;)
      bodies->set(Key(constant_data(syntax[2 * index][1])), static_cast<std::int64_t>(index));
    return performed([chain, cases, bodies, place = borrow(syntax[0][0]).path](Frame frame) {
      const Result<Value> value = place(frame);
      if (!value) return raise(frame, chain.branches[0].offset, value.error());
      const Value* found = value->is_string() ? bodies->find(counted_key(frame.context, *value)) : nullptr;
      if (found != nullptr)
        return chain.branches[static_cast<std::size_t>(found->as_integer())].body->run(frame);
      return chain.run(frame, cases, [] { return 0U; });
    });
  }
  if (!foreseen) return performed([chain](Frame frame) { return chain.run(frame, 0, [] { return 0U; }); });
  return performed([chain, slot = scope_->use(subject.text, subject.offset).slot](Frame frame) {
    return chain.run(frame, 0, [&] { return Shape::of(latest(frame.context, frame.slots[slot])); });
  });
}

}  // namespace sluice::painless
