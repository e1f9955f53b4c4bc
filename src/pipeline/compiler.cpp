#include "pipeline/compiler.hpp"

#include <algorithm>
#include <format>

#include "document/json.hpp"
#include "pipeline/registry.hpp"
#include "processors/built_in.hpp"
#include "sluice/settings.hpp"

namespace sluice {
namespace {

/// Runs one part of the work. A refusal is on record already, and ends that part alone.
template <class Work>
bool attempt(Work&& work) {
  try {
    work();
    return true;
  } catch (const Refused&) {
    return false;
  }
}

/// Turns comments into spaces, so that lines and columns stay as they were.
void blank_comments(std::span<char> text) {
  const std::string_view view(text.data(), text.size());
  bool quoted = false;
  for (std::size_t at = 0; at < view.size(); ++at) {
    if (view[at] == '"') quoted = !quoted;
    if (quoted && view[at] == '\\') ++at;
    if (quoted || view[at] != '/') continue;
    const bool block = view.substr(at, 2) == "/*";
    const std::size_t close = view.find(block ? "*/" : "\n", at + 2);
    if (block ? close == std::string_view::npos : view.substr(at, 2) != "//") return;
    const std::size_t end = block ? close + 2 : std::min(close, view.size());
    std::replace_if(text.data() + at, text.data() + end, [](char byte) { return byte != '\n'; }, ' ');
  }
}

/// `"script": "ctx.a = 1"` stands for `"script": {"source": "ctx.a = 1"}`.
Option with_source_key(const Option& option) {
  if (!option.value().is_string()) return option;
  Map* options = Map::make(option.loading().arena);
  options->add("source", option.value());
  return {option.loading(), options, option.name(), option.place()};
}

}  // namespace

Result<Value> read_commented_json(Arena& arena, std::string_view text, std::size_t nesting) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const std::string_view copy = json::padded_copy(arena, text);
  blank_comments({const_cast<char*>(copy.data()), copy.size()});
  return json::read_padded(arena, copy, {.nesting = nesting});
}

std::shared_ptr<const CompiledPipeline> Compiler::compile(std::string_view id, std::string_view text,
                                                          std::shared_ptr<const Settings> settings,
                                                          Loading::Resources& resources,
                                                          bool wants_warnings) {
  auto pipeline = std::make_shared<CompiledPipeline>();
  pipeline->id = id;
  pipeline->settings = std::move(settings);
  attempt([&] { Compiler(*pipeline, resources, wants_warnings).definition(text); });
  return pipeline;
}

Compiler::Compiler(CompiledPipeline& pipeline, Loading::Resources& resources, bool wants_warnings)
    : pipeline_(pipeline),
      loading_{pipeline.arena, *pipeline.settings, pipeline.settings->limits, resources, pipeline.problems,
               pipeline.id,    wants_warnings} {}

void Compiler::definition(std::string_view text) {
  const Option nowhere(loading_, {}, {}, {});
  if (text.size() > loading_.limits.definition_size) {
    nowhere.refuse(std::format("definition is larger than [{}] bytes (limit definition_size)",
                               loading_.limits.definition_size));
  }
  const Result<Value> parsed = read_commented_json(loading_.arena, text, loading_.limits.definition_nesting);
  if (!parsed) nowhere.refuse(parsed.error().get()->message(loading_.arena).as_string());
  if (!parsed->is_map()) nowhere.refuse("a pipeline's definition must be a JSON object");
  pipeline_.definition = &parsed->as_map();

  Options options({loading_, *parsed, {}, {}});
  const bool heading_read = attempt([&] { heading(options); });
  pipeline_.steps = steps(options.required("processors"));
  if (const std::optional<Option> handlers = options.find("on_failure")) {
    if (handlers->items().empty())
      handlers->refuse(
          std::format("pipeline [{}] cannot have an empty on_failure option defined", pipeline_.id));
    pipeline_.on_failure = steps(*handlers);
  }
  if (heading_read) options.report_unread(std::format("pipeline [{}]", pipeline_.id));
}

void Compiler::heading(Options& options) {
  options.optional<std::string_view>("description");
  options.optional<std::int32_t>("version");
  options.optional<const Map*>("_meta");
  options.optional<bool>("deprecated");
  for (const char* added_by_get :
       {"created_date", "created_date_millis", "modified_date", "modified_date_millis"})
    options.find(added_by_get);

  const std::string_view access = options.get_or("field_access_pattern", "classic");
  if (access != "classic" && access != "flexible") {
    options.refuse(
        "field_access_pattern",
        std::format("pipeline [{}] doesn't support value of [{}] for parameter [field_access_pattern]",
                    pipeline_.id, access));
  }
  loading_.access = pipeline_.access = access == "flexible" ? Access::flexible : Access::classic;
}

std::vector<Step> Compiler::steps(const Option& list) {
  std::vector<Step> steps;
  for (const Option& item : list.items()) {
    attempt([&] {
      for (const Option& typed : item.members()) steps.push_back(step(typed));
    });
  }
  return steps;
}

Step Compiler::step(const Option& typed) {
  if (typed.value().is_null()) typed.refuse("processor config cannot be null");
  Options options(typed.name() == "script" ? with_source_key(typed) : typed);
  auto* info =
      loading_.arena.make<CountedStep>(StepInfo{pipeline_.id, typed.place(), std::string(typed.name())},
                                       &pipeline_.counters, pipeline_.counters.add_row());
  pipeline_.infos.push_back(info);

  Step step;
  step.info = info;
  step.pace = pace_of(typed.name());
  step.row = info->row;
  const bool shared_read = attempt([&] { shared_options(options, step, *info); });
  if (attempt([&] { step.processor = make_processor(typed.name(), options, *this); })) {
    if (shared_read) options.report_unread(std::format("processor [{}]", typed.name()));
    for (const std::string_view alternative : step.processor->alternatives())
      info->alternatives.emplace_back(alternative);
    step.screen = step.processor->screen(screens_, &screen_end<Screening::idle>, &screen_end<Screening::due>);
    if (step.condition != nullptr)
      step.screen = step.condition->screen(screens_, step.screen, &screen_end<Screening::skipped>);
  }
  if (const std::optional<Option> handlers = options.find("on_failure")) {
    if (handlers->items().empty()) handlers->refuse("processors list cannot be empty");
    step.on_failure = steps(*handlers);
  }
  return step;
}

void Compiler::shared_options(Options& options, Step& step, StepInfo& info) {
  options.find("on_failure");
  info.tag = options.get_or("tag", "");
  info.description = options.get_or("description", "");
  step.ignore_failure = options.get_or("ignore_failure", false);
  if (const std::optional<Option> condition = options.find("if")) {
    const Value source =
        condition->value().is_map() ? condition->value().as_map().get("source") : condition->value();
    info.condition = java::to_string(loading_.arena, source.is_null() ? condition->value() : source);
    attempt([&] { step.condition = make_condition(*condition); });
  }
}

}  // namespace sluice
