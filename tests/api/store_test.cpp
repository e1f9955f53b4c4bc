#include <doctest/doctest.h>

#include <atomic>
#include <sluice/sluice.hpp>
#include <thread>

using namespace sluice;
using nlohmann::json;

namespace {

/// Appends its name to `ran`, and then runs one more processor.
json marking(const std::string& name, const json& then = nullptr) {
  json processors = json::array({{{"append", {{"field", "ran"}, {"value", name}}}}});
  if (!then.is_null()) processors.push_back(then);
  return {{"processors", processors}};
}

std::string way_of(const Store& store, const std::string& index) {
  json document = json::object();
  const Outcome outcome = store.run(document, {.index = index, .id = "1"});
  return outcome.ok() ? document.value("ran", json::array()).dump() + ' ' + *outcome.metadata().index
                      : outcome.message();
}

}  // namespace

TEST_CASE("a store gets and erases by wildcard") {
  Store store;
  for (const char* id : {"logs-a", "logs-b", "metrics"}) store.put(id, marking(id));
  CHECK(store.get("logs-*").size() == 2);
  CHECK(store.get("metrics,*-b,none").size() == 2);
  CHECK(json::parse(store.get("metrics").at(0).json) == marking("metrics"));

  store.bind({.pattern = "x", .final_pipeline = "logs-b"});
  CHECK_THROWS_WITH_AS(store.erase("logs-*"),
                       "pipeline [logs-b] cannot be deleted because it is the final pipeline for [x]",
                       StoreConflict);
  CHECK(store.unbind("x"));
  CHECK(store.erase("logs-*") == 2);
  CHECK(store.ids() == std::vector<std::string>{"metrics"});
  CHECK_THROWS_WITH(static_cast<void>(store.pipeline("metric")),
                    "pipeline with id [metric] does not exist; did you mean [metrics]?");
}

TEST_CASE("a bad put changes nothing") {
  Store store;
  store.put("a", R"({"version":3,"processors":[]})");
  CHECK_THROWS_AS(store.put("a", R"({"processors":[{"sett":{}}]})"), DefinitionError);
  CHECK_THROWS_AS(store.put_all({{"b", R"({"processors":[]})"}, {"c", "{"}}), DefinitionError);
  CHECK_THROWS_WITH(store.put("a", marking("a"), 2),
                    "version conflict, required version [2] for pipeline [a] but current version is [3]");
  CHECK_THROWS_WITH(store.put("b", marking("b"), 1),
                    "version conflict, required version [1] for pipeline [b] but no pipeline was found");
  CHECK_THROWS_WITH(store.put("a", R"({"version":3,"processors":[]})", 3),
                    "cannot update pipeline [a] with the same version [3]");
  CHECK(store.ids().size() == 1);
  CHECK(store.get("a").at(0).version == 3);

  store.put("a", marking("a"), 3);
  CHECK(json::parse(store.get("a").at(0).json)["version"] == 4);
}

TEST_CASE("an unsupported processor stops only the pipelines that use it") {
  Store store;
  store.put_all({{"model", R"({"processors":[{"inference":{"model_id":"m"}}]})"},
                 {"caller", R"({"processors":[{"pipeline":{"name":"model"}}]})"},
                 {"by-name", R"({"processors":[{"pipeline":{"name":"{{name}}"}}]})"},
                 {"plain", R"({"processors":[]})"}});
  CHECK_THROWS_AS(static_cast<void>(store.pipeline("caller")), DefinitionError);
  json plain = {{"name", "plain"}};
  json model = {{"name", "model"}};
  CHECK(store.pipeline("by-name").run(plain).ok());
  CHECK(store.pipeline("by-name").run(model).message().find("processor [inference] needs") !=
        std::string::npos);
}

TEST_CASE("patterns bind indexes and tags") {
  struct Case {
    std::string pattern, index;
    bool matches;
  };
  const Case cases[] = {
      {"logs-*", "logs-nginx.access-default", true},
      {"logs-*", "log", false},
      {"*", "a.b", true},
      {"raw.*", "raw.a", true},
      {"raw.*", "raw.a.b", false},
      {"raw.*", "raw", false},
      {"raw.**", "raw", true},
      {"raw.**", "raw.a.b", true},
      {"raw.**", "rawer", false},
      {"**.err", "a.err.b.err", true},
      {"**.err", "a.err.b", false},
      {"a.**.z*", "a.zz", true},
  };
  for (const Case& c : cases) {
    CAPTURE(c.pattern);
    Store store;
    store.put("p", marking("p"));
    store.bind({c.pattern, "p"});
    CHECK(way_of(store, c.index) == (c.matches ? R"(["p"] )" : "[] ") + c.index);
  }
}

TEST_CASE("a document goes through default and final pipelines, and follows reroute") {
  Store store;
  const auto reroute = [](const char* index) { return json{{"reroute", {{"destination", index}}}}; };
  const json set_index = {{"set", {{"field", "_index"}, {"value", "logs-1"}}}};
  for (const char* id : {"default", "final", "special"}) store.put(id, marking(id));
  store.put("reroute", marking("reroute", reroute("logs-1")));
  store.put("set", marking("set", set_index));
  store.put("to-a", marking("to-a", reroute("a")));
  store.put("to-b", marking("to-b", reroute("b")));
  const Binding bindings[] = {{"logs-*", "default", "final"},
                              {"logs-special*", "special"},
                              {"moved", "reroute", "special"},
                              {"renamed", "set", "special"},
                              {"a", "to-b"},
                              {"b", "to-a"},
                              {"late", "_none", "set"},
                              {"lost", "absent"}};
  for (const Binding& binding : bindings) store.bind(binding);

  const std::pair<const char*, const char*> cases[] = {
      {"logs-1", R"(["default","final"] logs-1)"},
      {"logs-special", R"(["special"] logs-special)"},
      {"moved", R"(["reroute","default","final"] logs-1)"},
      {"renamed", R"(["set","final"] logs-1)"},
      {"a", "index cycle detected while processing pipeline [to-a] for document [1]: [a, b, a]"},
      {"late",
       "final pipeline [set] can't change the target index (from [late] to [logs-1]) for document [1]"},
      {"lost", "pipeline with id [absent] does not exist"},
  };
  for (const auto& c : cases) CHECK(way_of(store, c.first) == c.second);

  json named = json::object();
  CHECK(store.run("special", named, {.index = "logs-1"}).ok());
  CHECK(store.run("_none", named, {.index = "logs-1"}).ok());
  CHECK(named["ran"] == json{"special", "final", "final"});
}

TEST_CASE("a store counts runs and failures") {
  Store store(Settings{.timings = true});
  store.put(
      "p",
      R"({"processors":[{"set":{"if":"ctx.n != 'x'","field":"a","value":1}},{"convert":{"tag":"t","field":"n","type":"long"}}]})");
  for (const char* n : {"1", "2", "x"}) {
    std::jthread([&] {
      json document = {{"n", n}};
      store.run("p", document);
    }).join();
  }
  const json stats = json::parse(store.stats());
  const json& pipeline = stats["pipelines"]["p"];
  for (const json& figures : {stats["total"], pipeline, pipeline["processors"][1]["convert:t"]["stats"]}) {
    CHECK(figures["count"] == 3);
    CHECK(figures["failed"] == 1);
    CHECK(figures["time_in_nanos"] > 0);
  }
  CHECK(pipeline["processors"][0]["set"]["type"] == "conditional");
  CHECK(pipeline["processors"][0]["set"]["stats"]["count"] == 2);
}

TEST_CASE("each of 8 threads sees one consistent set of pipelines through 1,000 reloads") {
  Store store;
  const auto reload = [&store](int generation) {
    const std::string name = std::to_string(generation);
    store.put_all({{"outer", marking(name, {{"pipeline", {{"name", "inner"}}}}).dump()},
                   {"inner", marking(name).dump()}});
  };
  reload(0);
  std::atomic<int> mixed = 0;
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&](const std::stop_token& stop) {
      Document document;
      do {
        if (!store.run("outer", document.clear()).ok() || document.get("ran.0") != document.get("ran.1"))
          ++mixed;
      } while (!stop.stop_requested());
    });
  }
  for (int generation = 1; generation <= 1000; ++generation) reload(generation);
  threads.clear();
  CHECK(mixed == 0);
  CHECK(json::parse(store.stats())["total"]["count"] >= 8);
}
