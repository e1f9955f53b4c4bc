#include <doctest/doctest.h>

#include <format>
#include <random>
#include <ranges>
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

/// The compiler foresees nothing past a declaration, so with one in place of each `@`, a script is run as it
/// is written. Returns how many trees it changed.
int compare(const std::string& source, std::mt19937& random) {
  CAPTURE(source);
  const auto compile = [&](const char* filling) {
    const Json params = Json::parse(
        R"({"blanks": [null, "", "-", 0], "more": {"blanks": [[], "x"]}, "none": [], "text": "-x"})");
    const std::string filled = source | std::views::split('@') |
                               std::views::join_with(std::string_view(filling)) |
                               std::ranges::to<std::string>();
    return sluice::Pipeline::from_json(
        Json{{"processors", {{{"script", {{"source", filled}, {"params", params}}}}}}});
  };
  const sluice::Pipeline foreseen = compile("");
  const sluice::Pipeline as_written = compile("int unused = 0;");
  int changed = 0;
  for (int turn = 0; turn < 10; ++turn) {
    const Json before = {{"tree", random_tree(random, 0)}};
    CAPTURE(before);
    Json actual = before;
    Json expected = before;
    CHECK(foreseen.run(actual).failure().root_cause == as_written.run(expected).failure().root_cause);
    CHECK(actual == expected);
    changed += expected.value("tree", Json()) != before["tree"] ? 1 : 0;
  }
  return changed;
}

}  // namespace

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
    changed += compare("boolean drop(def o) { @ " + rest, random);
  }
  CHECK(changed > 100);
}

TEST_CASE("a predicate that asks a constant list gives what its code says") {
  const std::string_view lists[] = {"params.blanks",  "params.more.blanks", "params.none", "params.text",
                                    "params.missing", "[null, '', '-']",    "['x', 0]"};
  const std::string_view starts[] = {"",
                                     "",
                                     "params.blanks.add(false);",
                                     "def same = params; same.blanks.clear();",
                                     "params.more.blanks = [];",
                                     "ctx.text = params.text;"};
  std::mt19937 random(5);
  int changed = 0;
  for (const std::string_view list : lists) {
    for (const std::string_view start : starts) {
      changed += compare(
          std::format(
              "{} ctx.tree = ['a': ctx.tree, 'b': 0, 'c': '-', 'd': false, 'e': null, 'f': [], 'g': 'x'];"
              "ctx.tree.entrySet().removeIf(e -> {{ @ return {}.contains(e.getValue()) }})",
              start, list),
          random);
    }
  }
  CHECK(changed > 100);
}

TEST_CASE("a loop that hands its items to functions gives what its code says") {
  const std::string_view bodies[] = {
      "if (x instanceof Map) { ofMap(x) } else if (x instanceof List) { ofList(x) }",
      "if (x instanceof Map) { ofMap(x); ofMap(x) }",
      "if (x instanceof List) { ofMap(x) }",
      "if (x instanceof Map && !x.isEmpty()) { ofMap(x) }",
      "if (x instanceof Map) { ofMap(x); if (x.isEmpty()) { break } }",
      "if (x instanceof List) { ofList(x); continue } if (x instanceof Map) { ofMap(x) }",
  };
  std::mt19937 random(6);
  int changed = 0;
  for (const std::string_view in_maps : bodies) {
    for (const std::string_view in_lists : bodies) {
      changed += compare(
          std::format("void ofMap(Map m) {{ for (def x : m.values()) {{ @ {} }} m.values().removeIf(v -> v "
                      "== null) }}"
                      "void ofList(List l) {{ for (def x : l) {{ @ {} }} l.add(l.size()) }} ofMap(ctx)",
                      in_maps, in_lists),
          random);
    }
  }
  CHECK(changed > 50);
}
