#include <doctest/doctest.h>

#include <sluice/sluice.hpp>

TEST_CASE("a cycle, or what JSON cannot hold, fails the document by whatever way a script stores it") {
  const std::string_view stores[] = {
      "ctx.m.k = v",
      "ctx.m['k' + ctx.l.size()] = v",
      "ctx.m[v] = 1",
      "ctx.l[0] = v",
      "ctx.m.put('k', v)",
      "Map m = ctx.m; m.putIfAbsent('new', v)",
      "ctx.m.computeIfAbsent('new', k -> v)",
      "ctx.l.add(v)",
      "ctx.l.replaceAll(item -> v)",
      "ctx.l.subList(0, 1).set(0, v)",
      "def items = ctx.l.listIterator(); items.next(); items.set(v)",
      "for (def entry : ctx.m.entrySet()) entry.setValue(v)",
      "for (def entry : ctx.m.entrySet()) entry.value = v",
      "Collections.fill(ctx.l, v)",
      "List l = ctx.l; [v].forEach(l::add)",
      "ctx.l.removeIf(item -> { ctx.m.k = v; return false })",
      "field('m.k').set(v)",
      "ctx.m.k = v; throw new IllegalStateException()",
  };
  const std::pair<std::string, std::string_view> values[] = {{"ctx", "self-referencing"},
                                                             {"/a/", "cannot write xcontent"}};
  for (const std::string_view store : stores) {
    for (const auto& [value, message] : values) {
      const std::string source = "def v = " + value + "; " + std::string(store);
      CAPTURE(source);
      const auto pipeline = sluice::Pipeline::from_json(
          {{"processors", {{{"script", {{"source", source}, {"ignore_failure", true}}}}}}});
      sluice::Document document;
      const sluice::Outcome outcome = pipeline.run(document.fill_json(R"({"l": [1], "m": {"k": 1}})"));
      CAPTURE(outcome.message());
      CHECK(outcome.message().contains(message));
    }
  }
}
