#include "sluice/simulate.hpp"

#include <format>

#include "api/access.hpp"
#include "api/request_errors.hpp"
#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "pipeline/compiler.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

Value required(const Map& parent, std::string_view key, Kind kind, std::string_view place = {}) {
  const Value value = parent.get(key);
  if (value.is_null()) throw BadProperty(key, std::format("{}[{}] required property is missing", place, key));
  if (value.kind() != kind) {
    throw BadProperty(key, std::format("{}[{}] property isn't a {}, but of type [{}]", place, key,
                                       kind == Kind::map ? "map" : "list", java::class_name(value)));
  }
  return value;
}

/// One of a request's `docs`, checked before any is run.
struct Input {
  Value source;
  Map* metadata;
};

Input read_input(Arena& arena, Value entry, std::size_t position) {
  const std::string place = std::format("docs[{}]: ", position);
  if (!entry.is_map()) throw RequestError(place + "malformed [docs] section, should include an inner object");
  Input input{required(entry.as_map(), "_source", Kind::map, place), Map::make(arena)};
  for (const Key& key : metadata::keys()) {
    const std::string_view name = key.text();
    Value value = entry.as_map().get(key);
    if (value.is_null() && (name == "_index" || name == "_id")) value = name;
    if (value.is_null()) continue;
    const bool numeric = name == "_version" || name.starts_with("_if_");
    if (numeric || value.is_integral()) value = java::to_string(arena, value);
    if (const auto number = numeric ? read_long(value.as_string()) : std::nullopt) value = *number;
    if (const Status allowed = metadata::check(arena, name, value); !allowed) {
      throw RequestError(place + std::string(allowed.get()->message(arena).as_string()));
    }
    input.metadata->add(key, value);
  }
  return input;
}

/// `"doc":{...}`, for a document that is running or in a sink.
void append_document(std::string& out, const Document& document) {
  auto& state = detail::Access::state(document);
  Map* body = Map::make(state.arena, 16);
  for (const Key& key : metadata::keys()) {
    Value value = state.top().get(key);
    if (value.is_null() && key == metadata::version_key()) value = metadata::any_version;
    if (!value.is_null()) body->add(key, java::to_string(state.arena, value));
  }
  body->add("_source", &state.source_alone());
  body->add("_ingest", &state.running->ingest());
  out.append(R"("doc":)").append(detail::Access::view(state.arena, body).json());
}

void append_result(std::string& out, const Document& document, const Outcome& outcome) {
  if (outcome.dropped()) {
    out += "null";
    return;
  }
  out += '{';
  if (outcome.failed()) out.append(R"("error":)").append(outcome.failure().json);
  if (outcome.ok()) append_document(out, document);
  out += '}';
}

/// Gathers `processor_results`. As in Elasticsearch, a foreach is one result, and a `pipeline` comes before
/// its processors.
class ProcessorResults final : public Observer {
 public:
  void before(const StepInfo& step, const Document& /*document*/) override {
    if (loop_depth_ == 0 && step.type == "pipeline") {
      open_.push_back(results_.size());
      results_.push_back(
          heading(step, {.condition = step.condition.empty() ? std::nullopt : std::optional(true)}) + '}');
    }
    if (step.type == "foreach") ++loop_depth_;
  }

  void after(const StepInfo& step, const StepResult& result, const Document& document) override {
    if (step.type == "foreach") --loop_depth_;
    if (loop_depth_ > 0) return;
    if (step.type != "pipeline") {
      results_.push_back(whole(step, result, document));
      // A snapshot has taken the document's memory already, but an error has not.
      if (result.failure) detail::Access::state(document).arena.charge(result.failure->json.size());
      return;
    }
    if (open_.empty()) return;  // an earlier one of several emitted documents has closed it
    const bool ran_none = open_.back() + 1 == results_.size();
    open_.pop_back();
    if (ran_none && result.status != StepResult::Status::success)
      results_.back() = whole(step, result, document);
  }

  /// A failure that is no processor's, such as a limit's, still has to show.
  void append_to(std::string& out, const Outcome& outcome) const {
    out += R"({"processor_results":[)";
    for (const std::string& result : results_)
      out.append(&result == results_.data() ? "" : ",").append(result);
    out += ']';
    if (outcome.failed() && outcome.failure().processor.empty())
      out.append(R"(,"error":)").append(outcome.failure().json);
    out += '}';
  }

 private:
  std::string quoted(std::string_view text) { return std::string(detail::Access::view(arena_, text).json()); }

  std::string heading(const StepInfo& step, const StepResult& result) {
    constexpr std::array statuses{"success", "skipped", "error", "error_ignored", "dropped"};
    std::string out = std::format(R"({{"processor_type":{},"status":"{}")", quoted(step.type),
                                  statuses.at(static_cast<std::size_t>(result.status)));
    if (!step.description.empty()) out += R"(,"description":)" + quoted(step.description);
    if (!step.tag.empty()) out += R"(,"tag":)" + quoted(step.tag);
    if (result.condition)
      out +=
          std::format(R"(,"if":{{"condition":{},"result":{}}})", quoted(step.condition), *result.condition);
    return out;
  }

  std::string whole(const StepInfo& step, const StepResult& result, const Document& document) {
    using Status = StepResult::Status;
    std::string out = heading(step, result);
    if (result.status == Status::error) out += R"(,"error":)" + result.failure->json;
    if (result.status == Status::error_ignored)
      out += R"(,"ignored_error":{"error":)" + result.failure->json + '}';
    if (result.status == Status::success || result.status == Status::error_ignored)
      append_document(out += ',', document);
    return out += '}';
  }

  Arena arena_;
  std::vector<std::string> results_;
  std::vector<std::size_t> open_;
  std::size_t loop_depth_ = 0;
};

}  // namespace

std::string simulate_text(std::string_view request, const SimulateOptions& options) {
  if (request.size() >= Arena::largest_block / 2) throw RequestError("request body is too large");
  Arena arena;
  const Result<Value> body = read_commented_json(arena, request, Nesting::deepest_document);
  if (!body) throw UnreadableRequest(std::string(body.error().get()->message(arena).as_string()));
  if (!body->is_map()) throw RequestError("request body must be a JSON object");

  const Pipeline pipeline =
      options.id ? options.store.pipeline(*options.id)
                 : options.store.parse(
                       detail::Access::view(arena, required(body->as_map(), "pipeline", Kind::map)).json(),
                       "_simulate_pipeline");
  std::vector<Input> inputs;
  for (const Value entry : required(body->as_map(), "docs", Kind::list).as_list())
    inputs.push_back(read_input(arena, entry, inputs.size()));
  if (inputs.empty()) throw RequestError("must specify at least one document in [docs]");

  std::string out = R"({"docs":[)";
  out.reserve(2 * request.size());
  const Sink append = [&out](const Document& result, const Outcome& outcome) {
    append_result(out, result, outcome);
    out += ',';
  };
  Document document;
  auto& state = detail::Access::state(document);
  for (const Input& input : inputs) {
    document.clear();
    state.given = deep_copy(state.arena, input.source);
    state.early_metadata = &deep_copy(state.arena, input.metadata).as_map();
    if (options.verbose) {
      ProcessorResults results;
      results.append_to(out, pipeline.run(document, results, [](const Document&, const Outcome&) {}));
      out += ',';
    } else {
      pipeline.run(document, append);
    }
    if (const std::size_t largest = options.store.settings().limits.document_memory; out.size() > largest)
      throw RequestError(
          std::format("the response is larger than [{}] bytes (limit document_memory)", largest));
  }
  out.back() = ']';
  return out += '}';
}

}  // namespace sluice
