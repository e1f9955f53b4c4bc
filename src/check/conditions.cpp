#include "check/conditions.hpp"

#include <format>
#include <utility>

namespace sluice::checking {
namespace {

using painless::Form;
using painless::Syntax;

bool is_word(const Syntax& tree, std::string_view word) {
  return tree.form == Form::word && tree.text == word;
}

bool is_constant(const Syntax& tree) {
  return tree.form == Form::string || tree.form == Form::number ||
         (tree.form == Form::word && tree.text != "null");
}

bool is_access(const Syntax& tree) {
  return tree.form == Form::field || tree.form == Form::index || tree.form == Form::method_call;
}

std::optional<std::string> member_of(const Syntax& parent, std::string_view key) {
  const std::optional<std::string> path = field_of(parent);
  if (!path) return std::nullopt;
  return path->empty() ? std::string(key) : (*path + '.').append(key);
}

/// The member that `parent[key]`, or a method of one argument, names with a string.
std::optional<std::string> member_named_in(const Syntax& access) {
  if (access.children.size() != 2 || access[1].form != Form::string) return std::nullopt;
  return member_of(access[0], access[1].text.substr(1, access[1].text.size() - 2));
}

/// The field that must be there if this expression is not null: for `ctx.a?.trim()`, a.
Fields behind(const Syntax& tree) {
  Fields fields;
  if (const std::optional<std::string> path = field_of(tree)) {
    fields.add(*path);
  } else if (is_access(tree)) {
    fields = behind(tree[0]);
  }
  return fields;
}

Outcomes negated(Outcomes outcomes) { return {std::move(outcomes.if_false), std::move(outcomes.if_true)}; }

bool leaves(const Syntax& block) {
  return !block.children.empty() && (block.children.back().form == Form::return_value ||
                                     block.children.back().form == Form::throw_value);
}

/// Each member adds to `known` the fields that have been read through, since the script would else have
/// failed.
class Examiner {
 public:
  explicit Examiner(std::vector<Trap>& traps) : traps_(traps) {}

  Outcomes script(const Syntax& block, Known& known) {
    if (block.children.empty()) return {};
    for (std::size_t index = 0; index + 1 < block.children.size(); ++index) visit(block[index], known);
    const Syntax& last = block.children.back();
    const bool returns = last.form == Form::return_value && !last.children.empty();
    Outcomes outcomes = test(returns ? last[0] : last, known);
    // An earlier `return` may have given either answer.
    if (block.children.size() > 1) return {};
    outcomes.if_true.add(known.fields);
    outcomes.if_false.add(known.fields);
    return outcomes;
  }

 private:
  /// For an expression that has to give true or false.
  Outcomes test(const Syntax& tree, Known& known) {
    Outcomes outcomes = visit(tree, known);
    require(tree, known, "true or false is needed; compare it with == true");
    return outcomes;
  }

  Outcomes visit(const Syntax& tree, Known& known) {
    switch (tree.form) {
      case Form::logical: return logical(tree, known);
      case Form::binary: return binary(tree, known);
      case Form::unary: return tree.text == "!" ? negated(test(tree[0], known)) : visit(tree[0], known);
      case Form::instance_of: visit(tree[0], known); return {behind(tree[0])};
      case Form::field:
      case Form::index:
      case Form::method_call: return access(tree, known);
      case Form::conditional:
      case Form::if_chain: branches(tree, known); return {};
      case Form::return_value:
        return tree.children.empty() || in_lambda_ ? children(tree, known) : test(tree[0], known);
      case Form::try_block: return {};
      case Form::lambda: return lambda(tree, known);
      default: return children(tree, known);
    }
  }

  Outcomes children(const Syntax& tree, Known& known) {
    for (const Syntax& child : tree.children) visit(child, known);
    return {};
  }

  Outcomes lambda(const Syntax& tree, Known& known) {
    const bool was_inside = std::exchange(in_lambda_, true);
    children(tree, known);
    in_lambda_ = was_inside;
    return {};
  }

  /// Worked out for &&. For ||, true and false change places.
  Outcomes logical(const Syntax& tree, Known& known) {
    const auto oriented = [&](Outcomes both) {
      return tree.text == "&&" ? std::move(both) : negated(std::move(both));
    };
    Known so_far{&known};
    std::optional<Fields> when_cut_short;
    for (const Syntax& operand : tree.children) {
      Outcomes outcomes = oriented(test(operand, when_cut_short ? so_far : known));
      if (!when_cut_short) {
        when_cut_short = std::move(outcomes.if_false);
      } else {
        when_cut_short = when_cut_short->among(Known{&so_far, std::move(outcomes.if_false)});
      }
      so_far.fields.add(outcomes.if_true);
    }
    return oriented({std::move(so_far.fields), std::move(when_cut_short).value_or(Fields())});
  }

  Outcomes binary(const Syntax& tree, Known& known) {
    const bool is_equality = tree.text.starts_with("==") && tree.text != "==~";
    if (!is_equality && !tree.text.starts_with("!=")) {
      children(tree, known);
      if (tree.text == "<" || tree.text == "<=" || tree.text == ">" || tree.text == ">=") {
        for (const Syntax& operand : tree.children)
          require(operand, known, "a number is needed; test it for null first");
      }
      return {};
    }
    const bool mirrored = is_constant(tree[0]) || is_word(tree[0], "null");
    const Syntax& subject = tree[mirrored ? 1 : 0];
    const Syntax& other = tree[mirrored ? 0 : 1];
    Outcomes inner = visit(subject, known);
    visit(other, known);
    Outcomes equal;
    if (is_word(other, "true")) equal = {std::move(inner.if_true)};
    if (is_word(other, "false")) equal = {std::move(inner.if_false), std::move(inner.if_true)};
    if (is_constant(other)) equal.if_true.add(behind(subject));
    if (is_word(other, "null")) equal.if_false = behind(subject);
    return is_equality ? equal : negated(std::move(equal));
  }

  Outcomes access(const Syntax& tree, Known& known) {
    const std::size_t traps_before = traps_.size();
    children(tree, known);
    if (const std::optional<std::string> parent = field_of(tree[0]);
        parent && !tree.null_safe && !known.has(*parent)) {
      const char* remedy = tree.form == Form::field ? "write ?. here" : "test it for null first";
      // One warning does for a whole chain.
      if (traps_.size() == traps_before)
        traps_.push_back({"missing-parent",
                          std::format("this condition fails a document without [{}]; {}", *parent, remedy),
                          tree.offset - (tree.form == Form::index ? 0 : 1), *parent});
      known.fields.add(*parent);
    }
    if (tree.form != Form::method_call) return {};
    Outcomes outcomes{behind(tree)};
    if (tree.text == "containsKey") outcomes.if_true.add(member_named_in(tree).value_or(""));
    if ((tree.text == "contains" || tree.text.starts_with("equals")) && tree.children.size() == 2)
      outcomes.if_true.add(behind(tree[1]));
    return outcomes;
  }

  /// Conditions and their branches alternate, and a last branch may stand alone.
  void branches(const Syntax& tree, Known& known) {
    Known otherwise{&known};
    bool all_leave = true;
    for (std::size_t at = 0; at < tree.children.size(); at += 2) {
      if (at + 1 == tree.children.size()) {
        visit(tree[at], otherwise);
        break;
      }
      Outcomes outcomes = test(tree[at], at == 0 ? known : otherwise);
      Known branch{&otherwise, std::move(outcomes.if_true)};
      visit(tree[at + 1], branch);
      otherwise.fields.add(outcomes.if_false);
      all_leave = all_leave && leaves(tree[at + 1]);
      if (all_leave) known.fields.add(outcomes.if_false);
    }
  }

  /// For a place where null is an error. Only `?.` shows that a null is to be expected.
  void require(const Syntax& tree, Known& known, const char* need) {
    const std::optional<std::string> path =
        tree.form == Form::method_call ? field_of(tree[0]) : field_of(tree);
    if (!is_access(tree) || !tree.null_safe || !path || known.has(*path)) return;
    traps_.push_back(
        {"null-condition",
         std::format("without [{}] this gives null, which fails the document where {}", *path, need),
         painless::start_of(tree), *path});
    known.fields.add(*path);
  }

  std::vector<Trap>& traps_;
  bool in_lambda_ = false;
};

}  // namespace

std::optional<std::string> field_of(const Syntax& expression) {
  if (expression.form == Form::name && expression.text == "ctx") return "";
  if (expression.form == Form::field) return member_of(expression[0], expression.text);
  if (expression.form == Form::index || (expression.form == Form::method_call && expression.text == "get"))
    return member_named_in(expression);
  return std::nullopt;
}

Outcomes examine_condition(const Syntax& script, const Known& known, std::vector<Trap>& traps) {
  Known inside{&known};
  return Examiner(traps).script(script.children.back(), inside);
}

}  // namespace sluice::checking
