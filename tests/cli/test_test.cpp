#include <doctest/doctest.h>

#include "suite/suite_folder.hpp"

namespace sluice::test {
namespace {

TEST_CASE("sluice test: from no test to a pinned one, and on to a mismatch") {
  const NumberSuite folder;
  CHECK(folder.shell("sluice test").status == 2);
  CHECK(folder.shell("sluice test missing").status == 2);
  folder.write("t/a.log", "1\n");
  folder.write("t/b.log", "2\n");
  CHECK(folder.shell("sluice test").status == 1);
  CHECK(folder.shell("sluice test t/a.log --update").output ==
        "updated t/a.log\n1 test of 1 document: 1 updated\n");
  CHECK(folder.shell("sluice test --update").status == 0);
  CHECK(folder.shell("sluice test t/a.log t/ .").output == "2 tests of 2 documents: 2 passed\n");
  CHECK(folder.shell("sluice test t number.json").status == 2);
  CHECK(folder.shell("sluice test t --coverage")
            .output.contains("  number.json:3: grok [digits]: patterns[1] never matched\n"));

  folder.write("t/b.log", "\x1B[2J\n");
  const ScratchFolder::Finished failed = folder.shell("sluice test t --junit report.xml");
  CHECK(failed.status == 1);
  CHECK(failed.output.starts_with("FAILED  t/b.log\n  line 1, document 1: expected a result, but it failed"));
  CHECK(failed.output.ends_with("2 tests of 2 documents: 1 passed, 1 failed\n"));
  CHECK(failed.output.find('\x1B') == std::string::npos);
  CHECK(folder.read("report.xml").contains(R"(tests="2" failures="1")"));

  folder.configure(R"("skip":true)");
  CHECK(folder.shell("sluice test").status == 2);
}

}  // namespace
}  // namespace sluice::test
