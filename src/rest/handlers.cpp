#include "rest/handlers.hpp"

#include <chrono>
#include <format>

#include "datetime/timestamp.hpp"
#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "grok/definitions.hpp"
#include "pipeline/compiler.hpp"
#include "rest/errors.hpp"
#include "sluice/simulate.hpp"

namespace sluice::rest {
namespace {

using std::chrono::milliseconds;

RestResponse acknowledged() { return {.body = R"({"acknowledged":true})"}; }

std::int64_t epoch_millis(Settings::Time time) {
  return std::chrono::floor<milliseconds>(time.time_since_epoch()).count();
}

void require_body(const Call& call) {
  if (call.body.empty()) throw Rejection(parse_exception, "request body or source parameter is required");
}

std::optional<int> required_version(const Target& target) {
  const std::optional<std::string_view> text = target.parameter("if_version");
  if (!text) return std::nullopt;
  Arena arena;
  if (const Result<std::int32_t> version = parse_int(arena, *text)) return *version;
  throw Rejection(
      illegal_argument,
      std::format("invalid value [{}] specified for [if_version]. must be an integer value", *text));
}

/// A Store takes them, so that what GET gave can be loaded from a file; Elasticsearch's PUT does not.
void refuse_dates(const Call& call) {
  const Limits& limits = call.store.settings().limits;
  if (call.body.size() > limits.definition_size) return;
  Arena arena;
  const Result<Value> definition = read_commented_json(arena, call.body, limits.definition_nesting);
  if (!definition || !definition->is_map()) return;
  for (const char* key : {"created_date_millis", "created_date", "modified_date_millis", "modified_date"}) {
    if (!definition->as_map().contains(key)) continue;
    throw Rejection(parse_exception,
                    std::format("Provided a pipeline property which is managed by the system: {}.", key));
  }
}

Value definition_with_dates(Arena& arena, const StoredPipeline& pipeline, bool human) {
  Map& definition = json::read(arena, pipeline.json, {.nesting = Nesting::deepest})->as_map();
  const auto add = [&](const char* readable, const char* millis, Settings::Time time) {
    definition.erase(readable);
    if (human)
      definition.add(readable, datetime::make_timestamp(arena, std::chrono::floor<milliseconds>(time)));
    definition.set(millis, epoch_millis(time));
  };
  add("created_date", "created_date_millis", pipeline.created);
  add("modified_date", "modified_date_millis", pipeline.modified);
  return &definition;
}

}  // namespace

RestResponse put_pipeline(const Call& call) {
  const std::optional<int> if_version = required_version(call.target);
  require_body(call);
  refuse_dates(call);
  call.store.put(*call.id, call.body, if_version);
  return acknowledged();
}

RestResponse get_pipelines(const Call& call) {
  const bool summary = call.target.flag("summary");
  const bool human = call.target.flag("human");
  Arena arena;
  Map* found = Map::make(arena);
  for (const StoredPipeline& pipeline : call.store.get(call.id.value_or("*")))
    found->add(arena.copy(pipeline.id),
               summary ? Map::make(arena) : definition_with_dates(arena, pipeline, human));
  return response_of(arena, found, found->empty() ? 404 : 200);
}

RestResponse delete_pipelines(const Call& call) {
  if (call.store.erase(*call.id) == 0 && call.id != "*")
    throw Rejection("resource_not_found_exception", std::format("pipeline [{}] is missing", *call.id), 404);
  return acknowledged();
}

RestResponse simulate_pipeline(const Call& call) {
  require_body(call);
  SimulateOptions options{.verbose = call.target.flag("verbose"), .store = call.store};
  if (call.id) options.id = *call.id;
  try {
    return {.body = simulate_text(call.body, options)};
  } catch (const DefinitionError& error) {
    // Only an id that names nothing is a problem of no pipeline.
    if (!error.problems().front().pipeline.empty()) throw;
    throw Rejection(illegal_argument, std::format("pipeline [{}] does not exist", call.id.value_or("")));
  }
}

RestResponse list_grok_patterns(const Call& call) {
  static_cast<void>(call.target.flag("s"));  // they are sorted anyway
  const std::string_view mode = call.target.parameter("ecs_compatibility").value_or("disabled");
  if (mode != "disabled" && mode != "v1")
    throw Rejection(illegal_argument, std::format("unsupported ECS compatibility mode [{}]", mode));
  Arena arena;
  Map* patterns = Map::make(arena);
  for (const auto& [name, pattern] :
       grok::standard_patterns(mode == "v1" ? grok::PatternSet::v1 : grok::PatternSet::legacy))
    patterns->add(std::string_view(name), std::string_view(pattern));
  Map* body = Map::make(arena);
  body->add("patterns", patterns);
  return response_of(arena, body);
}

RestResponse report_stats(const Call& call) {
  return {.body = std::format(
              R"({{"_nodes":{{"total":1,"successful":1,"failed":0}},"cluster_name":"sluice",)"
              R"("nodes":{{"sluice":{{"timestamp":{},"name":"sluice","roles":["ingest"],"ingest":{}}}}}}})",
              epoch_millis(call.store.settings().clock()), call.store.stats())};
}

RestResponse describe_node(const Call& /*call*/) {
  // Clients read `number` to learn which API they speak to.
  return {.body = R"({"name":"sluice","cluster_name":"sluice","cluster_uuid":"_na_",)"
                  R"("version":{"number":"9.4.0","build_flavor":"default","sluice":")" SLUICE_VERSION R"("},)"
                  R"("tagline":"You Know, for Search"})"};
}

}  // namespace sluice::rest
