#include <doctest/doctest.h>

#include <format>
#include <random>
#include <sluice/sluice.hpp>

namespace {

using Json = nlohmann::ordered_json;

Json random_tree(std::mt19937& random, int depth) {
  static const Json leaves = Json::parse(R"([null, null, "", "", "-", "x", 0, false, [], {}])");
  const auto kind = depth < 4 ? random() % 4 : 3;
  if (kind > 1) return leaves[random() % leaves.size()];
  Json tree = kind == 0 ? Json::array() : Json::object();
  for (auto left = random() % 4; left > 0; --left) {
    Json& member = kind == 0 ? tree.emplace_back() : tree["k" + std::to_string(left)];
    member = random_tree(random, depth + 1);
  }
  return tree;
}

}  // namespace

// The compiler foresees nothing past a declaration, so the same function with one is run as it is written.
TEST_CASE("a function that prunes a tree gives what its code says") {
  const std::string_view for_leaves[] = {"o == null || o == ''", "o == null || o == '-'"};
  const std::string_view for_maps[] = {
      "((Map) o).values().removeIf(v -> drop(v)); return ((Map) o).size() == 0",
      "o.values().removeIf(this::drop); return !o.isEmpty()",
      "o.values().removeIf(this::drop)",
      "return o.values().removeIf(this::drop)",
      "o.values().removeIf(this::drop); o.values().removeIf(this::drop); return o.isEmpty()",
      "if (o.isEmpty()) return false; o.values().removeIf(this::drop); return o.isEmpty()",
      "o.values().removeIf(v -> !drop(v)); return o.isEmpty()",
      "o.keySet().removeIf(this::drop); return o.size() == 0",
      "o.values().removeIf(this::drop); return o.size() == 1",
      "((List) o).removeIf(this::drop); return false",
      "o?.entrySet().removeIf(e -> drop(e.getValue())); return o.isEmpty()",
  };
  const std::string_view for_lists[] = {"((List) o).removeIf(v -> drop(v)); return ((List) o).length == 0",
                                        "o.removeIf(this::drop); return false", "return o.isEmpty()"};
  const std::string_view starts[] = {"ctx.gone = drop(ctx.tree)",
                                     "ctx.tree = [ctx.tree, Collections.emptyMap()]; drop(ctx)"};
  std::mt19937 random(4);
  int changed = 0;
  for (int round = 0; round < 200; ++round) {
    const auto one_of = [&](const auto& choices) { return choices[random() % std::size(choices)]; };
    const std::string rest = std::format(
        "if ({}) {{ return true }} else if (o instanceof Map) {{ {} }} else if (o instanceof List) {{ {} }} "
        "return false }} {}",
        one_of(for_leaves), one_of(for_maps), one_of(for_lists), one_of(starts));
    CAPTURE(rest);
    const auto compile = [&](const std::string& start) {
      return sluice::Pipeline::from_json({{"processors", {{{"script", start + rest}}}}});
    };
    const sluice::Pipeline foreseen = compile("boolean drop(def o) { ");
    const sluice::Pipeline as_written = compile("boolean drop(def o) { int unused = 0; ");
    for (int turn = 0; turn < 10; ++turn) {
      const Json before = {{"tree", random_tree(random, 0)}};
      CAPTURE(before);
      Json actual = before;
      Json expected = before;
      CHECK(foreseen.run(actual).failure().root_cause == as_written.run(expected).failure().root_cause);
      CHECK(actual == expected);
      changed += expected.value("tree", Json()) != before["tree"] ? 1 : 0;
    }
  }
  CHECK(changed > 100);
}
