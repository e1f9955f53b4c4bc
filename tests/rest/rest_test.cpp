#include "sluice/rest.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <thread>

namespace sluice {
namespace {

using nlohmann::json;

struct Exchange {
  std::string method, target, body;
  int status;
  /// The whole answer. For an error, its `error` without `root_cause`.
  std::string answer;
};

std::string error(const char* type, const char* reason) {
  return json{{"type", type}, {"reason", reason}}.dump();
}
std::string illegal(const char* reason) { return error("illegal_argument_exception", reason); }

Store fixed_store() { return Store(Settings().fix_clock("2026-01-02T03:04:05.678Z")); }

/// In order, on one store.
void check_exchanges(const std::vector<Exchange>& exchanges, Store store = fixed_store()) {
  for (const Exchange& exchange : exchanges) {
    INFO(exchange.method, " ", exchange.target, " ", exchange.body);
    const RestResponse response = handle_rest(store, exchange.method, exchange.target, exchange.body);
    CHECK(response.status == exchange.status);
    json answer = json::parse(response.body);
    if (answer.contains("error") && answer["error"].is_object()) {
      CHECK(answer["status"] == exchange.status);
      answer = json(answer["error"]);
      CHECK(answer["root_cause"][0]["reason"] == answer["reason"]);
      answer.erase("root_cause");
    }
    CHECK(answer.dump() == json::parse(exchange.answer).dump());
  }
}

const char* const acknowledged = R"({"acknowledged":true})";
const char* const empty = R"({"processors":[]})";
const char* const one_document = R"({"docs":[{"_source":{"n":1}}]})";

TEST_CASE("rest: put, get and delete") {
  check_exchanges({
      {"GET", "/_ingest/pipeline", "", 404, "{}"},
      {"PUT", "/_ingest/pipeline/a?timeout=1s&master_timeout=1s", empty, 200, acknowledged},
      {"PUT", "/_ingest/pipeline/a%2Fb+%C3%A9", empty, 200, acknowledged},
      {"PUT", "/_ingest/pipeline/c/", R"({"processors":[] /* none */})", 200, acknowledged},
      {"GET", "/_ingest/pipeline/a", "", 200,
       R"({"a":{"processors":[],"created_date_millis":1767323045678,"modified_date_millis":1767323045678}})"},
      {"GET", "/_ingest/pipeline/a?human&filter_path=a.created_date", "", 200,
       R"({"a":{"created_date":"2026-01-02T03:04:05.678Z"}})"},
      {"GET", "/_ingest/pipeline?summary", "", 200, R"({"a":{},"a/b+é":{},"c":{}})"},
      {"GET", "/_ingest/pipeline/*b*,c,x?summary=true", "", 200, R"({"a/b+é":{},"c":{}})"},
      {"GET", "/_ingest/pipeline/x*", "", 404, "{}"},
      {"DELETE", "/_ingest/pipeline/a,c?filter_path=x", "", 404,
       error("resource_not_found_exception", "pipeline [a,c] is missing")},
      {"DELETE", "/_ingest/pipeline/a*", "", 200, acknowledged},
      {"GET", "/_ingest/pipeline?summary", "", 200, R"({"c":{}})"},
      {"DELETE", "/_ingest/pipeline/*", "", 200, acknowledged},
      {"DELETE", "/_ingest/pipeline/*", "", 200, acknowledged},
  });
}

TEST_CASE("rest: if_version") {
  check_exchanges({
      {"PUT", "/_ingest/pipeline/a?if_version=1", empty, 400,
       illegal("version conflict, required version [1] for pipeline [a] but no pipeline was found")},
      {"PUT", "/_ingest/pipeline/a", R"({"version":1,"processors":[]})", 200, acknowledged},
      {"PUT", "/_ingest/pipeline/a?if_version=1", empty, 200, acknowledged},
      {"PUT", "/_ingest/pipeline/a?if_version=1", empty, 400,
       illegal("version conflict, required version [1] for pipeline [a] but current version is [2]")},
      {"PUT", "/_ingest/pipeline/a?if_version=3000000000", empty, 400,
       illegal("invalid value [3000000000] specified for [if_version]. must be an integer value")},
      {"GET", "/_ingest/pipeline/a?filter_path=*.version", "", 200, R"({"a":{"version":2}})"},
  });
}

TEST_CASE("rest: a bound pipeline cannot be deleted") {
  Store store;
  store.put("a", empty);
  store.bind({.pattern = "logs-*", .default_pipeline = "a"});
  check_exchanges(
      {{"DELETE", "/_ingest/pipeline/a", "", 400,
        illegal("pipeline [a] cannot be deleted because it is the default pipeline for [logs-*]")}},
      store);
}

TEST_CASE("rest: refused definitions") {
  const char* const a = "/_ingest/pipeline/a";
  check_exchanges({
      {"PUT", a, "", 400, error("parse_exception", "request body or source parameter is required")},
      {"PUT", a, "{}", 400,
       R"({"type":"parse_exception","reason":"[processors] required property is missing",
           "property_name":"processors"})"},
      {"PUT", a, R"({"processors":[],"created_date_millis":1})", 400,
       error("parse_exception",
             "Provided a pipeline property which is managed by the system: created_date_millis.")},
      {"PUT", a, R"({"processors":[{"drop":{"on_failure":[{"trim":{"tag":"t"}}]}},{"zzz":{}}]})", 400,
       R"({"type":"parse_exception","reason":"[field] required property is missing","processor_type":"trim",
           "processor_tag":"t","property_name":"field","suppressed":[{"type":"parse_exception",
           "reason":"No processor type exists with name [zzz]","processor_type":"zzz"}]})"},
      {"GET", a, "", 404, "{}"},
  });

  Store store;
  const auto refusal = [&](const std::string& body) {
    return json::parse(handle_rest(store, "PUT", a, body).body)["error"];
  };
  json syntax = refusal("{\n  nope");
  CHECK(syntax["reason"] == "Failed to parse content to map");
  CHECK(syntax["caused_by"]["reason"].get<std::string>().starts_with("[2:3]"));
  for (const std::string body : {R"({"processors":[{"script":{"source":"return 'é' + x"}}]})",
                                 R"({"processors":[{"script":"return 'é' + x"}]})",
                                 R"({"processors":[{"drop":{"if":"return 'é' + x"}}]})"}) {
    CAPTURE(body);
    json script = refusal(body);
    CHECK(script["type"] == "script_exception");
    CHECK(script["reason"] == "compile error");
    CHECK(script["position"]["offset"] == 13);
    CHECK(script["caused_by"]["reason"].get<std::string>().starts_with("cannot resolve symbol [x]"));
  }
}

TEST_CASE("rest: simulate") {
  check_exchanges({
      {"PUT", "/_ingest/pipeline/a", R"({"processors":[{"set":{"field":"b","value":2}}]})", 200,
       acknowledged},
      {"GET", "/_ingest/pipeline/a/_simulate", one_document, 200,
       R"({"docs":[{"doc":{"_index":"_index","_id":"_id","_version":"-3","_source":{"n":1,"b":2},
           "_ingest":{"timestamp":"2026-01-02T03:04:05.678Z"}}}]})"},
      {"POST", "/_ingest/pipeline/_simulate?verbose&filter_path=**.processor_type,**._source",
       R"({"pipeline":{"processors":[{"pipeline":{"name":"a"}}]},"docs":[{"_source":{}}]})", 200,
       R"({"docs":[{"processor_results":[{"processor_type":"pipeline"},
           {"processor_type":"set","doc":{"_source":{"b":2}}}]}]})"},
      {"POST", "/_ingest/pipeline/x/_simulate", one_document, 400, illegal("pipeline [x] does not exist")},
      {"POST", "/_ingest/pipeline/a/_simulate", R"({"docs":[]})", 400,
       illegal("must specify at least one document in [docs]")},
      {"POST", "/_ingest/pipeline/_simulate", one_document, 400,
       R"({"type":"parse_exception","reason":"[pipeline] required property is missing","property_name":"pipeline"})"},
      {"POST", "/_ingest/pipeline/_simulate",
       R"({"pipeline":{"processors":[{"trim":{"tag":"t"}}]},"docs":[]})", 400,
       R"({"type":"parse_exception","reason":"[field] required property is missing","processor_type":"trim",
           "processor_tag":"t","property_name":"field"})"},
  });
}

TEST_CASE("rest: routes and parameters") {
  check_exchanges({
      {"GET", "/?filter_path=tagline", "", 200, R"({"tagline":"You Know, for Search"})"},
      {"GET", "/_search", "", 400, R"({"error":"no handler found for uri [/_search] and method [GET]"})"},
      {"GET", "/\xff", "", 400, R"({"error":"no handler found for uri [/\ufffd] and method [GET]"})"},
      {"POST", "/_ingest/pipeline/a", "", 405,
       R"({"status":405,"error":
           "Incorrect HTTP method for uri [/_ingest/pipeline/a] and method [POST], allowed: [GET, PUT, DELETE]"})"},
      {"GET", "/?prety", "", 400,
       illegal("request [/] contains unrecognized parameter: [prety] -> did you mean [pretty]?")},
      {"GET", "/?foo=1&bar", "", 400, illegal("request [/] contains unrecognized parameters: [bar], [foo]")},
      {"GET", "/?pretty=1", "", 400,
       illegal("Failed to parse value [1] as only [true] or [false] are allowed.")},
      {"GET", "/_ingest/pipeline/%zz", "", 400, illegal("invalid escape sequence in [%zz]")},
      {"GET", "/_ingest/processor/grok?ecs_compatibility=v2", "", 400,
       illegal("unsupported ECS compatibility mode [v2]")},
  });
  Store store;
  CHECK(handle_rest(store, "HEAD", "/").status == 200);
  CHECK(handle_rest(store, "HEAD", "/").body.empty());
  CHECK(handle_rest(store, "PUT", "/").headers.back().second == "GET, HEAD");
}

TEST_CASE("rest: the grok patterns") {
  Store store;
  const auto access_log = [&](const char* target) {
    return json::parse(handle_rest(store, "GET", target).body)["patterns"]["HTTPD_COMMONLOG"]
        .get<std::string>();
  };
  CHECK(access_log("/_ingest/processor/grok?s").contains("clientip"));
  CHECK(access_log("/_ingest/processor/grok?ecs_compatibility=v1").find("source.address") !=
        std::string::npos);
}

TEST_CASE("rest: stats count what the host runs") {
  Store store;
  store.put("a", R"({"processors":[{"fail":{"message":"no"}}]})");
  Document document;
  CHECK(store.run("a", document).failed());
  check_exchanges({{"GET", "/_nodes/_local/stats/ingest?filter_path=nodes.*.ingest.pipelines.a.failed", "",
                    200, R"({"nodes":{"sluice":{"ingest":{"pipelines":{"a":{"failed":1}}}}}})"}},
                  store);
}

TEST_CASE("rest: filter_path") {
  Store store;
  store.put("p", R"({"processors":[],"_meta":{"a":{"b":1,"c":[{"b":2},{"d":3},4]},"e":[],"f.g":5}})");
  const std::pair<std::string, std::string> cases[] = {
      {"*._meta.a.b", R"({"a":{"b":1}})"},
      {"**.b", R"({"a":{"b":1,"c":[{"b":2}]}})"},
      {"**.**.d,+p._m*a.e", R"({"a":{"c":[{"d":3}]},"e":[]})"},
      {"**.a.**", R"({"a":{"b":1,"c":[{"b":2},{"d":3},4]}})"},
      {"**.f%5C.g", R"({"f.g":5})"},
      {"**.f.g", "null"},
      {"-**.b,-**.d", R"({"a":{"c":[4]},"e":[],"f.g":5})"},
      {"-**.b,-**.c", R"({"e":[],"f.g":5})"},
      {"**.a,-**.c", R"({"a":{"b":1}})"},
      {"-*", "null"},
  };
  for (const auto& row : cases) {
    CAPTURE(row.first);
    json answer = json::parse(handle_rest(store, "GET", "/_ingest/pipeline?filter_path=" + row.first).body);
    CHECK(answer["p"]["_meta"].dump() == row.second);
  }
}

TEST_CASE("rest: pretty keeps every digit, and is bounded") {
  const auto pretty = [](Store store, const std::string& value) {
    return handle_rest(store, "POST", "/_ingest/pipeline/_simulate?pretty&filter_path=**._source",
                       R"({"pipeline":{"processors":[]},"docs":[{"_source":{"a":)" + value + "}}]}");
  };
  CHECK(pretty(Store(), "[123456789012345678901234567890,{}]").body == R"({
  "docs" : [
    {
      "doc" : {
        "_source" : {
          "a" : [
            123456789012345678901234567890,
            { }
          ]
        }
      }
    }
  ]
}
)");
  const std::string deep = std::string(900, '[') + std::string(900, ']');
  CHECK(pretty(Store(), deep).status == 200);
  CHECK(pretty(Store({.limits = {.document_memory = 1 << 20}}), deep).status == 400);
}

TEST_CASE("rest: threads that race with if_version lose no update") {
  Store store;
  store.put("a", R"({"version":0,"processors":[]})");
  std::atomic<int> updates = 0;
  std::atomic<int> simulations = 0;
  const auto client = [&] {
    for (int turn = 0; turn < 100; ++turn) {
      const json version = json::parse(handle_rest(store, "GET", "/_ingest/pipeline/a").body)["a"]["version"];
      updates +=
          handle_rest(store, "PUT", "/_ingest/pipeline/a?if_version=" + version.dump(), empty).status == 200;
      simulations += handle_rest(store, "POST", "/_ingest/pipeline/a/_simulate", one_document).status == 200;
    }
  };
  {
    const std::jthread clients[] = {std::jthread(client), std::jthread(client), std::jthread(client)};
  }
  CHECK(simulations == 300);
  CHECK(updates >= 100);
  CHECK(store.get("a").at(0).version == updates.load());
}

}  // namespace
}  // namespace sluice
