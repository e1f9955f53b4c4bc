#include <algorithm>
#include <format>
#include <set>
#include <span>

#include "check/conditions.hpp"
#include "check/effects.hpp"
#include "check/pipelines.hpp"
#include "document/list.hpp"
#include "document/numbers.hpp"

namespace sluice::checking {
namespace {

/// Deeper calls are followed as if they were pipelines on their own.
constexpr std::size_t deepest_call = 50;

constexpr std::size_t remembered_branches = 100;

std::string_view condition_of(const Written& processor) {
  const Value condition = processor.option("if");
  return condition.is_map() ? Written{{}, condition}.text("source") : processor.text("if");
}

bool stops(const Written& processor) {
  return processor.type == "drop" || processor.type == "terminate" || processor.type == "reroute" ||
         (processor.type == "fail" && !processor.survives_failure());
}

/// Follows each pipeline once, with what is known at the first call of it.
class Flow {
 public:
  Flow(const Pipelines& pipelines, const Limits& limits, std::vector<Problem>& problems)
      : pipelines_(pipelines), limits_(limits), problems_(problems) {}

  void start_at(std::string_view id) {
    Known input;
    for (const char* field : {"message", "@timestamp", "_index"}) input.fields.add(field);
    call(id, input);
  }

 private:
  /// Returns the fields that are there once it has run.
  Fields call(std::string_view id, const Known& at_call) {
    const auto found = pipelines_.find(id);
    if (found == pipelines_.end() || found->second->definition == nullptr || depth_ > deepest_call) return {};
    const auto [result, is_new] = results_.try_emplace(found->first);
    if (!is_new) return result->second;
    const std::string_view caller = std::exchange(id_, found->first);
    Known known{&at_call};
    steps(found->second->definition->get("processors"), "processors", known);
    result->second = known.fields;
    steps(found->second->definition->get("on_failure"), "on_failure", known);
    id_ = caller;
    return result->second;
  }

  void steps(Value list, const std::string& place, Known& known) {
    if (!list.is_list()) return;

    std::string_view stopped_by;
    bool warned = false;
    for (std::size_t index = 0; index < list.as_list().size(); ++index) {
      if (!list.as_list()[index].is_map()) continue;
      for (const Map::Entry& entry : list.as_list()[index].as_map()) {
        const Written processor{entry.key.text(), entry.value};
        const std::string own_place = std::format("{}[{}].{}", place, index, processor.type);
        if (!stopped_by.empty() && !std::exchange(warned, true))
          warn_unreachable(own_place, std::format("the [{}] before it has no condition", stopped_by));
        step(processor, own_place, known);
        if (stops(processor) && processor.option("if").is_null()) stopped_by = processor.type;
      }
    }
  }

  void step(const Written& processor, const std::string& place, Known& known) {
    ++depth_;
    Outcomes outcomes = condition(processor, place, known);
    Known inside{&known, std::move(outcomes.if_true)};
    if (processor.is_on("ignore_failure") && processor.option("on_failure").is_list())
      warn_unreachable(place + ".on_failure", "ignore_failure comes first");
    Known in_handlers{&inside};
    steps(processor.option("on_failure"), place + ".on_failure", in_handlers);

    inside.fields.add(processor.type == "pipeline" ? call(processor.text("name"), inside)
                                                   : fields_after(processor, inside, limits_));
    if (const Value body = processor.option("processor"); processor.type == "foreach" && body.is_map()) {
      for (const Map::Entry& entry : body.as_map())
        step({entry.key.text(), entry.value}, std::format("{}.processor.{}", place, entry.key.text()),
             inside);
    }

    --depth_;

    if (processor.option("if").is_null()) {
      known.fields.add(inside.fields);
      forget_removed(processor, known.fields);
    } else {
      known.fields.add(stops(processor) ? outcomes.if_false : outcomes.if_false.among(inside.fields));
      if (!stops(processor)) branches_.emplace_back(condition_of(processor), std::move(inside.fields));
    }
  }

  Outcomes condition(const Written& processor, const std::string& place, const Known& known) {
    const bool is_map = processor.option("if").is_map();
    const std::string_view source = condition_of(processor);
    if (java_trim(source) == "false") warn_unreachable(place, "its condition is never true");
    const std::optional<painless::Syntax> script = parse_script(source, limits_);
    if (!script) return {};
    std::vector<Trap> traps;
    Outcomes outcomes = examine_condition(*script, {&known, fields_of_same_branch(source)}, traps);
    for (Trap& trap : traps) {
      if (!reported_.emplace(id_, trap.field).second) continue;
      Problem& problem = problems_.emplace_back(warning(trap.rule, std::move(trap.message), std::string(id_),
                                                        place + (is_map ? ".if.source" : ".if")));
      problem.text = source;
      problem.offset = trap.offset;
    }
    return outcomes;
  }

  /// What recent processors have set under a condition that this one repeats.
  [[nodiscard]] Fields fields_of_same_branch(std::string_view condition) const {
    Fields fields;
    for (const auto& [earlier, set] :
         std::span(branches_).last(std::min(branches_.size(), remembered_branches))) {
      if (condition.starts_with(earlier) && condition.find("||", earlier.size()) == std::string_view::npos)
        fields.add(set);
    }
    return fields;
  }

  void warn_unreachable(const std::string& place, const std::string& reason) {
    problems_.push_back(warning("unreachable", "this never runs, since " + reason, std::string(id_), place));
  }

  const Pipelines& pipelines_;
  const Limits& limits_;
  std::vector<Problem>& problems_;
  std::map<std::string_view, Fields> results_;
  std::vector<std::pair<std::string_view, Fields>> branches_;
  /// A pipeline gets one warning for each field.
  std::set<std::pair<std::string_view, std::string>> reported_;
  std::string_view id_;
  std::size_t depth_ = 0;
};

}  // namespace

void check_flow(const Pipelines& pipelines, const Limits& limits, std::vector<Problem>& problems) {
  std::set<std::string_view> called;
  for (const auto& entry : pipelines) {
    for (const Call& call : entry.second->calls) called.insert(call.name);
  }
  Flow flow(pipelines, limits, problems);
  for (const auto& entry : pipelines) {
    if (!called.contains(entry.first)) flow.start_at(entry.first);
  }
  for (const auto& entry : pipelines) flow.start_at(entry.first);
}

}  // namespace sluice::checking
