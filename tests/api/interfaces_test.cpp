// Document, nlohmann::json and simulate give the same result for generated pipelines and documents.
#include <doctest/doctest.h>

#include <random>
#include <sluice/sluice.hpp>

namespace {

using Json = nlohmann::ordered_json;
using namespace sluice;

class Generator {
 public:
  Json document(int depth = 0) {
    Json map = Json::object();
    for (const char* key : {"a", "b", "c", "a.b", "é"}) {
      if (below(4) != 0) map[key] = value(depth + 1);
    }
    return map;
  }

  Json steps(int depth = 0) {
    Json list = Json::array();
    for (std::size_t left = 1 + below(3); left > 0; --left) list.push_back(step(depth));
    return list;
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }
  const Json& one_of(const Json& choices) { return choices[below(choices.size())]; }

  Json value(int depth) {
    static const Json scalars =
        Json::parse(R"([null, true, 0, -7, 2147483648, 18446744073709551615, 0.1, 1e300, 2.0,
      "", " Ab ", "12", "1.5", "a=1 b=2", "x,y", "{\"a\":[1]}", "2024-02-29T10:00:00Z", "é\u0000\n😀", "/p?q#f"])");
    const std::size_t kind = depth < 3 ? below(6) : 2;
    if (kind == 0) return document(depth);
    if (kind > 1) return one_of(scalars);
    Json list = Json::array();
    for (std::size_t left = below(4); left > 0; --left) list.push_back(value(depth + 1));
    return list;
  }

  Json step(int depth) {
    static const Json fields = {"a", "b", "c", "a.b", "b.0", "é", "_ingest._value", "_routing"};
    static const Json models = Json::parse(R"json([
      {"set": {"field": 0, "value": "{{a}}-{{b.a}}"}}, {"set": {"field": 0, "copy_from": 0}},
      {"append": {"field": 0, "value": [1, "{{c}}"], "allow_duplicates": false}}, {"remove": {"field": 0}},
      {"rename": {"field": 0, "target_field": 0}}, {"convert": {"field": 0, "type": "auto"}},
      {"convert": {"field": 0, "type": "string"}}, {"convert": {"field": 0, "type": "float"}},
      {"uppercase": {"field": 0}}, {"split": {"field": 0, "separator": ","}}, {"json": {"field": 0}},
      {"sort": {"field": 0}}, {"join": {"field": 0, "separator": "-"}}, {"dot_expander": {"field": "*"}},
      {"kv": {"field": 0, "field_split": " ", "value_split": "="}}, {"uri_parts": {"field": 0}},
      {"grok": {"field": 0, "patterns": ["%{NUMBER:b:double}", "%{WORD:c}"]}},
      {"date": {"field": 0, "formats": ["ISO8601", "UNIX_MS"]}}, {"foreach": {"field": 0}},
      {"script": {"source": "ctx.c = ctx.a + ctx.b"}}, {"script": {"source": "ctx.b = [ctx.a, ctx.a, 1 / 3f]"}},
      {"drop": {"if": "ctx.a == true"}}, {"terminate": {"if": "ctx.b?.a != null"}}])json");
    Json made = one_of(models);
    Json& options = made.front();
    for (Json& option : options) {
      if (option == 0) option = one_of(fields);
    }
    if (made.contains("foreach")) options["processor"] = step(depth + 1);
    if (below(2) == 0) options["ignore_failure"] = true;
    if (below(4) == 0 && depth < 2) options["on_failure"] = steps(depth + 1);
    return made;
  }

  std::mt19937 random_{6};
};

/// An outcome in the shape that simulate gives it.
Json entry_of(const Outcome& outcome, const Json& source) {
  if (outcome.failed()) return {{"error", Json::parse(outcome.failure().json)}};
  return outcome.ok() ? Json{{"source", source}} : Json();
}

}  // namespace

TEST_CASE("Document, nlohmann::json and simulate agree") {
  const Metadata metadata{.index = "_index", .id = "_id"};
  Generator generator;
  Document document;
  std::map<Outcome::State, int> seen;
  for (int round = 0; round < 300; ++round) {
    const Json definition = {{"processors", generator.steps()}};
    CAPTURE(definition);
    Store store(Settings().fix_clock("2025-06-15T12:00:00Z"));
    store.put("p", definition);
    const Pipeline pipeline = store.pipeline("p");
    for (int turn = 0; turn < 4; ++turn) {
      const Json source = generator.document();
      CAPTURE(source);
      const Outcome outcome = pipeline.run(document.fill_json(source.dump()).set_metadata(metadata));
      const Json expected = entry_of(outcome, Json::parse(document.json()));
      ++seen[outcome.state()];

      Json changed = source;
      const Outcome in_place = pipeline.run(changed, metadata);
      CHECK(entry_of(in_place, changed) == expected);
      CHECK((in_place.metadata() == outcome.metadata()));
      if (!in_place.ok()) CHECK(changed == source);

      // Sorted keys are another order of insertion, which a script may see.
      nlohmann::json sorted = source;
      const bool ok = pipeline.run(document.fill_json(sorted.dump())).ok();
      const std::string wanted = (ok ? nlohmann::json::parse(document.json()) : sorted).dump();
      CHECK(pipeline.run(sorted).ok() == ok);
      CHECK(sorted.dump() == wanted);

      Json simulated =
          simulate(Json{{"docs", {{{"_source", source}}}}}, {.store = store, .id = "p"})["docs"][0];
      if (simulated.contains("doc")) simulated = {{"source", simulated["doc"]["_source"]}};
      CHECK(simulated == expected);
    }
  }
  CHECK(seen[Outcome::State::ok] > 300);
  CHECK(seen[Outcome::State::failed] > 100);
  CHECK(seen[Outcome::State::dropped] > 0);
}
