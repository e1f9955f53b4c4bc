#include <algorithm>
#include <array>
#include <format>

#include "document/json.hpp"
#include "document/json_layout.hpp"
#include "document/nesting.hpp"
#include "rest/errors.hpp"
#include "rest/filter_path.hpp"
#include "rest/handlers.hpp"
#include "sluice/simulate.hpp"

namespace sluice::rest {
namespace {

struct Route {
  std::string_view path;
  std::string_view method;
  RestResponse (*handle)(const Call&);
  /// Those besides common_parameters. No change waits for a cluster, so time-outs are accepted and unused.
  std::string_view parameters{};
};

constexpr std::string_view common_parameters = "pretty human error_trace filter_path";

/// The first path that matches is the one whose methods count.
constexpr std::array routes{
    Route{"/", "GET", describe_node},
    Route{"/", "HEAD", describe_node},
    Route{"/_ingest/pipeline", "GET", get_pipelines, "summary master_timeout"},
    Route{"/_ingest/pipeline/_simulate", "GET", simulate_pipeline, "verbose"},
    Route{"/_ingest/pipeline/_simulate", "POST", simulate_pipeline, "verbose"},
    Route{"/_ingest/pipeline/*", "GET", get_pipelines, "summary master_timeout"},
    Route{"/_ingest/pipeline/*", "PUT", put_pipeline, "if_version master_timeout timeout"},
    Route{"/_ingest/pipeline/*", "DELETE", delete_pipelines, "master_timeout timeout"},
    Route{"/_ingest/pipeline/*/_simulate", "GET", simulate_pipeline, "verbose"},
    Route{"/_ingest/pipeline/*/_simulate", "POST", simulate_pipeline, "verbose"},
    Route{"/_ingest/processor/grok", "GET", list_grok_patterns, "ecs_compatibility s"},
    Route{"/_nodes/stats", "GET", report_stats, "timeout"},
    Route{"/_nodes/stats/ingest", "GET", report_stats, "timeout"},
    Route{"/_nodes/*/stats/ingest", "GET", report_stats, "timeout"},
};

bool has_path(const Route& route, const Target& target) {
  return std::ranges::equal(
      pieces(route.path, '/'), target.segments(),
      [](std::string_view wanted, std::string_view given) { return wanted == "*" || wanted == given; });
}

RestResponse call(const Route& route, Store& store, const Target& target, std::string_view body) {
  const std::string parameters = std::format("{} {}", common_parameters, route.parameters);
  target.allow_only(pieces(parameters, ' '));
  const std::vector<std::string_view> path = pieces(route.path, '/');
  std::optional<std::string_view> id;
  if (const auto star = std::ranges::find(path, "*"); star != path.end())
    id = target.segments()[static_cast<std::size_t>(star - path.begin())];
  return route.handle({store, target, id, body});
}

RestResponse dispatch(Store& store, std::string_view method, std::string_view uri, const Target& target,
                      std::string_view body) {
  const auto* first =
      std::ranges::find_if(routes, [&](const Route& route) { return has_path(route, target); });
  if (first == routes.end())
    return unrouted(400, std::format("no handler found for uri [{}] and method [{}]", uri, method));
  std::string allowed;
  for (const Route* route = first; route != routes.end() && route->path == first->path; ++route) {
    if (route->method == method) return call(*route, store, target, body);
    allowed.append(allowed.empty() ? "" : ", ").append(route->method);
  }
  RestResponse response = unrouted(
      405,
      std::format("Incorrect HTTP method for uri [{}] and method [{}], allowed: [{}]", uri, method, allowed));
  response.headers.emplace_back("Allow", allowed);
  return response;
}

/// Turns what the work throws for a bad request into the answer.
template <class Work>
RestResponse answer_or_error(std::string_view body, Work&& work) {
  try {
    return work();
  } catch (const Rejection& rejection) {
    return RestResponse::error(rejection.status, rejection.type, rejection.what());
  } catch (const DefinitionError& error) {
    return explain_refused_definition(error, body);
  } catch (const UnreadableRequest& error) {
    return explain_refused_simulation(error);
  } catch (const BadProperty& error) {
    return explain_refused_simulation(error);
  } catch (const RequestError& error) {
    return RestResponse::error(400, illegal_argument, error.what());
  } catch (const StoreConflict& conflict) {
    return RestResponse::error(400, illegal_argument, conflict.what());
  } catch (const LimitExceeded& limit) {
    return RestResponse::error(400, "size_limit_exceeded_exception", limit.what());
  }
}

/// Indenting can multiply an answer's size, so it gets the memory of one document.
void present(std::string& body, std::string_view filters, bool pretty, const Limits& limits) {
  if (filters.empty() && !pretty) return;
  Arena arena;
  arena.set_limit(limits.document_memory);
  const Result<Value> answer = json::read(arena, body, {.nesting = Nesting::deepest, .duplicate_keys = true});
  if (!answer) throw LimitExceeded(std::string(answer.error().get()->message(arena).as_string()));
  Text out(arena);
  json::write_with(out, filter_paths(arena, *answer, filters), {.indented = pretty});
  if (pretty) out.append('\n');
  body = out.view();
}

}  // namespace
}  // namespace sluice::rest

namespace sluice {

RestResponse handle_rest(Store& store, std::string_view method, std::string_view target,
                         std::string_view body) {
  RestResponse response = rest::answer_or_error(body, [&] {
    const rest::Target decoded(target);
    const bool pretty = decoded.flag("pretty");
    RestResponse answer =
        rest::answer_or_error(body, [&] { return rest::dispatch(store, method, target, decoded, body); });
    const std::string_view filters = answer.status < 400 ? decoded.parameter("filter_path").value_or("") : "";
    rest::present(answer.body, filters, pretty, store.settings().limits);
    return answer;
  });
  if (method == "HEAD") response.body.clear();
  return response;
}

}  // namespace sluice
