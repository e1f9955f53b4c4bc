#include <doctest/doctest.h>

#include "cli/run_folder.hpp"

namespace sluice::test {
namespace {

/// `failed` starts with a letter for each of 1, x and 2.
class ReplayFolder : public RunFolder {
 public:
  ReplayFolder() {
    write("broken.json", R"({"processors":[{"fail":{"message":"not yet"}}]})");
    fail("1\nx\n2\n");
  }

  void fail(const std::string& lines, const std::string& to = "--dead-letters failed") const {
    write("in.log", lines);
    REQUIRE(shell("sluice run --pipeline broken.json in.log " + to).status == 1);
  }
  [[nodiscard]] Finished replay(const std::string& pipeline, const std::string& more = "") const {
    return shell("sluice replay --pipeline " + pipeline + ".json failed " + more);
  }
};

TEST_CASE_FIXTURE(ReplayFolder, "replay: a letter is sent once, and kept for as long as it fails") {
  const Finished first = replay("number");
  CHECK(first.status == 1);
  CHECK(column(first.output, "n") == "1 2");
  const nlohmann::json kept = json_lines(read("failed")).back();
  CHECK(kept["file"] == "in.log");
  CHECK(kept["line"] == 2);
  CHECK(kept["processor"] == "convert");
  CHECK(replay("number").output == "");

  fail("3\n");
  const Finished corrected = replay("copy");
  CHECK(corrected.status == 0);
  CHECK(column(corrected.output, "message") == R"("x" "3")");
  CHECK(replay("copy").output == "");
}

TEST_CASE_FIXTURE(ReplayFolder, "replay: nothing is committed that was not delivered") {
  SUBCASE("a dry run") { CHECK(column(replay("number", "--dry-run").errors, "original") == R"("x")"); }
  SUBCASE("a full output") { CHECK(replay("number", "> /dev/full").status == 2); }
  SUBCASE("no room for those that fail again") {
    CHECK(replay("number", "--dead-letters /dev/full").status == 2);
  }
  SUBCASE("room for part of them") {
    CHECK(shell("ulimit -f 2; sluice replay --pipeline broken.json failed").status == 2);
  }
  SUBCASE("another replay") {
    CHECK(has(shell("flock failed.offset sluice replay --pipeline copy.json failed").errors,
              "another process"));
  }
  CHECK(column(replay("copy").output, "message") == R"("1" "x" "2")");
}

TEST_CASE_FIXTURE(ReplayFolder, "replay: an offset does not apply to another file of the same name") {
  CHECK(replay("copy").status == 0);
  fail("4\n5\n6\n7\n", "2> failed");
  CHECK(column(replay("number").output, "n") == "4 5 6 7");
}

TEST_CASE_FIXTURE(ReplayFolder, "replay: what a kill has cut short does not spoil what follows") {
  write("failed", read("failed") + R"({"version":1,"ti)");
  write("out", R"({"mess)");
  CHECK(replay("copy", "--dead-letters again >> out").status == 1);
  CHECK(column(read("out").substr(7), "message") == R"("1" "x" "2")");
  CHECK(json_lines(read("again")).at(0)["original"] == R"({"version":1,"ti)");
}

TEST_CASE_FIXTURE(ReplayFolder, "replay: version 1 is read, and a later one is refused") {
  write("failed", read_file(source_path("tests/io/dead-letters-v1.ndjson")));
  const Finished stored = replay("copy", "--dry-run");
  CHECK(stored.output == "{\"message\":\"n=oops\\n\\tat Main\"}\n{\"n\":\"é\"}\n");
  CHECK(column(stored.errors, "line") == "9 10");

  write("failed", "{\"version\":2}\n");
  CHECK(has(replay("copy").errors, "version 2"));
  CHECK(read("failed.offset") == "");
}

}  // namespace
}  // namespace sluice::test
