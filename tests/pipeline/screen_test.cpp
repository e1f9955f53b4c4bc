#include <doctest/doctest.h>

#include <random>
#include <sluice/sluice.hpp>

using namespace sluice;
using nlohmann::json;

namespace {

/// Conditions, processors and documents about the same few fields.
class RandomSteps {
 public:
  json step() {
    json options{{"field", name()}, {"ignore_failure", below(2) == 0}};
    if (below(4) != 0) options["if"] = condition(2);
    switch (below(7)) {
      case 0:
        options.update({{"target_field", name()}, {"ignore_missing", true}});
        return {{"rename", options}};
      case 1: options["ignore_missing"] = true; return {{"remove", options}};
      case 2: options.update({{"value", "{{" + name() + "}}"}, {"ignore_empty_value", true}}); break;
      case 3: options.update({{"copy_from", name()}, {"ignore_empty_value", true}}); break;
      case 4: options["value"] = "x"; return {{"append", options}};
      case 5:
        options.update({{"target_field", name()}, {"type", "string"}, {"ignore_missing", true}});
        return {{"convert", options}};
      default: options["value"] = below(2) == 0 ? json("x") : document(1);
    }
    return {{"set", options}};
  }

  json document(int depth = 3) {
    json map = json::object();
    for (const char* key : {"a", "b", "a.b", "0"}) {
      if (below(key[1] == '\0' ? 4 : 2) != 0) map[key] = value(depth - 1);
    }
    return map;
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }
  std::string pick(std::initializer_list<const char*> options) {
    return options.begin()[below(options.size())];
  }

  json value(int depth) {
    static const json leaves =
        json::parse(R"([null, "x", "xy", "", 1, 2.0, true, false, ["x"], [{"a": 1}], []])");
    return depth > 0 && below(3) != 0 ? document(depth) : leaves[below(leaves.size())];
  }

  std::string name() { return pick({"a", "b", "a.a", "a.b", "b.a", "a.a.b", "a.b.a", "a.0", "b.0.a"}); }

  std::string condition(int depth) {
    switch (depth > 0 ? below(6) : 3) {
      case 0: return "(" + condition(depth - 1) + " && " + condition(depth - 1) + ")";
      case 1: return "(" + condition(depth - 1) + " || " + condition(depth - 1) + ")";
      case 2: return "!(" + condition(depth - 1) + ")";
      default: break;
    }
    std::string field = "ctx";
    for (std::size_t left = below(3) + 1; left > 0; --left)
      field += pick({"?.a", "?.a", "?.b", "?.b", ".a", "['b']"});
    if (below(12) == 0) return "['x', 1, null].contains(" + field + ")";
    return field +
           pick({" == null", " != null", " != null", " != null", " == 'x'", " != ''", " == 1", " == true",
                 " != 2", " instanceof Map", " instanceof String", " > 1", ".contains('x')",
                 "?.startsWith('x')", ".containsKey('a')", ".isEmpty()", ".equals('x')", ""});
  }

  std::mt19937 random_{1};
};

/// An observed run takes each step by its own code.
struct Bystander final : Observer {
  void after(const StepInfo& /*step*/, const StepResult& /*result*/, const Document& /*document*/) override {}
};

}  // namespace

TEST_CASE("skipping a step at a glance changes no result") {
  RandomSteps random;
  Bystander observer;
  int succeeded = 0;
  int failed = 0;
  for (int round = 0; round < 1000; ++round) {
    json definition{{"field_access_pattern", round % 5 == 0 ? "flexible" : "classic"}};
    if (round % 7 == 0) definition["processors"].push_back({{"script", "ctx.b = ctx.a"}});
    for (int count = 0; count < round % 8 + 1; ++count) definition["processors"].push_back(random.step());
    const Pipeline pipeline = Pipeline::from_json(definition);
    for (int turn = 0; turn < 12; ++turn) {
      const std::string input = random.document().dump();
      Document glanced = Document::from_json(input);
      Document observed = Document::from_json(input);
      const Outcome outcome = pipeline.run(glanced);
      ++(outcome.ok() ? succeeded : failed);
      INFO(definition.dump(), " on ", input);
      REQUIRE(outcome.message() == pipeline.run(observed, observer).message());
      REQUIRE(glanced.json() == observed.json());
    }
  }
  CHECK(succeeded > 1000);
  CHECK(failed > 1000);
}
