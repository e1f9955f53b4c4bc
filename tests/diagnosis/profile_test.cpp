#include "sluice/profile.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "sluice/store.hpp"
#include "support/files.hpp"

using namespace sluice;

TEST_CASE("a profile counts runs, skips and failures, and merges with others") {
  Store store;
  store.put("inner",
            R"({"processors":[{"convert":{"field":"message","type":"long","ignore_failure":true}}]})");
  const Pipeline pipeline =
      store.parse(R"({"processors":[{"pipeline":{"name":"inner","if":"ctx.message != 'skip'"}}]})");
  Profile first;
  Profile second;
  for (const char* line : {"1", "skip", "x"}) {
    for (Profile* profile : {&first, &second}) {
      Document document = Document::from_message(line);
      pipeline.run(document, *profile);
    }
  }
  first.merge(second);

  const std::vector<Profile::Row> rows = first.rows();
  std::map<std::string, std::vector<std::size_t>> counts;
  for (const Profile::Row& row : rows) counts[row.step->type] = {row.runs, row.skips, row.failures};
  CHECK(counts == decltype(counts){{"convert", {4, 0, 2}}, {"pipeline", {4, 2, 0}}});
  CHECK(std::ranges::is_sorted(rows, std::greater(), &Profile::Row::time));
  CHECK(first.report().contains("inner: processors[0].convert"));
  CHECK(first.report(1).contains("1 other\n"));
}

TEST_CASE("run --profile reports for all threads on standard error") {
  const test::ScratchFolder folder;
  folder.write("p.json", R"({"processors":[{"set":{"field":"a","value":1,"tag":"one"}}]})");
  const auto run = folder.shell("seq 50000 | sluice run --pipeline p.json --threads 3 --profile");
  CHECK(run.status == 0);
  CHECK(run.errors.contains("50000          0         0  p: processors[0].set (one)"));
}
