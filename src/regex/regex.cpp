#include "regex/regex.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "regex/characters.hpp"
#include "regex/lazy.hpp"
#include "regex/machine.hpp"
#include "regex/parser.hpp"
#include "regex/re2_form.hpp"
#include "regex/simplify.hpp"

namespace sluice::regex {

/// Most patterns of a large pipeline never run, so each keeps only its text until it does.
class Regex::State {
 public:
  State(std::string_view source, const Syntax& source_syntax) : pattern(source), syntax(source_syntax) {
    Tree tree = parse(pattern, syntax);
    group_count = tree.group_count;
    named_groups = std::move(tree.named_groups);
  }

  [[nodiscard]] Node simplified() const {
    Node root = parse(pattern, syntax).root;
    simplify(root);
    return root;
  }

  [[nodiscard]] const Program& program() const {
    return program_.get([this] { return compile(simplified(), group_count); });
  }

  /// RE2 may prove that nothing matches. What it cannot rule out gets the rest of the budget.
  [[gnu::cold, gnu::noinline]] Match search_at_length(std::string_view text, const Window& window,
                                                      Budget& budget) const {
    const Refuter& refuter = refuter_.get([this] { return std::make_unique<Refuter>(simplified()); });
    return refuter.rules_out(text, window, budget) ? Match{}
                                                   : run_remembering(program(), text, window, budget);
  }

  std::string pattern;
  Syntax syntax;
  std::uint32_t group_count = 0;
  std::vector<NamedGroup> named_groups;

 private:
  Lazy<Program> program_;
  Lazy<Refuter> refuter_;
};

Regex::Regex(std::string_view pattern, const Syntax& syntax)
    : state_(std::make_shared<const State>(pattern, syntax)) {}

std::string_view Regex::pattern() const { return state_->pattern; }
const Syntax& Regex::syntax() const { return state_->syntax; }
std::size_t Regex::group_count() const { return state_->group_count; }
std::span<const NamedGroup> Regex::named_groups() const { return state_->named_groups; }
std::string Regex::re2_form() const { return regex::re2_form(state_->simplified()); }

std::optional<std::size_t> Regex::group_number(std::string_view name) const {
  const auto found = std::ranges::find(state_->named_groups, name, &NamedGroup::name);
  if (found == state_->named_groups.end()) return std::nullopt;
  return found->number;
}

std::string_view Regex::literal() const {
  const Starts& starts = state_->program().starts;
  return starts.is_literal ? starts.literals.front() : std::string_view();
}

bool Regex::starts_lines() const { return state_->program().starts.anchor == Starts::Anchor::line; }

Match Regex::search(std::string_view text, const Window& window, Budget& budget) const {
  const Program& program = state_->program();
  if (window.first_start >= window.last_start && program.starts.is_hopeless(text, window.first_start))
    return {};

  // A short trial settles nearly every search.
  const std::size_t held_back = budget.steps - std::min(budget.steps, 20'000 + 64 * text.size());
  budget.steps -= held_back;
  const Verdict verdict = run(program, text, window, budget);
  budget.steps += held_back;
  if (verdict == Verdict::out_of_budget && budget.steps > 0)
    return state_->search_at_length(text, window, budget);
  return match_of(program, verdict);
}

Match Regex::find_next(std::string_view text, Span previous, Budget& budget) const {
  if (!previous.matched()) return search(text, {}, budget);
  return search(text, {.first_start = resume_after(previous, text), .previous_end = previous.end}, budget);
}

std::size_t resume_after(Span match, std::string_view text) {
  return match.begin == match.end ? next_character(text, match.end) : match.end;
}

}  // namespace sluice::regex
