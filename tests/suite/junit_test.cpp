#include <doctest/doctest.h>

#include "sluice/test_suite.hpp"

namespace sluice {
namespace {

TEST_CASE("suite: JUnit XML keeps users' text as text") {
  using Status = TestReport::Status;
  const SuiteReport report{
      .suite = {.folder = "a&b"},
      .tests = {{.path = "a&b/\"1\".log"},
                {.path = "2", .status = Status::failed, .faults = {{3, "</failure>", {"]]>\x1B\xFF\uFFFF"}}}},
                {.path = "3", .status = Status::skipped, .message = "<why>"},
                {.path = "4", .status = Status::error, .message = "lost"}}};
  CHECK(junit_xml({&report, 1}) ==
        R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="sluice" tests="4" failures="1" errors="1" skipped="1" time="0.000">
  <testsuite name="a&#38;b" tests="4" failures="1" errors="1" skipped="1" time="0.000">
    <testcase classname="a&#38;b" name="&#34;1&#34;.log" time="0.000"></testcase>
    <testcase classname="a&#38;b" name="2" time="0.000"><failure message="line 3, &#60;/failure&#62;">)"
        R"(line 3, &#60;/failure&#62;&#10;  ]]&#62;\x1B�\xFFFF&#10;</failure></testcase>
    <testcase classname="a&#38;b" name="3" time="0.000"><skipped message="&#60;why&#62;"/></testcase>
    <testcase classname="a&#38;b" name="4" time="0.000"><error message="lost">lost&#10;</error></testcase>
  </testsuite>
</testsuites>
)");
}

}  // namespace
}  // namespace sluice
