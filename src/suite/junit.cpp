#include <algorithm>
#include <filesystem>
#include <format>

#include "document/arena.hpp"
#include "document/utf8.hpp"
#include "sluice/test_suite.hpp"

namespace sluice {
namespace {

using Status = TestReport::Status;

/// Keeps a report small enough for a CI service to show.
constexpr std::size_t most_faults = 100;

/// For an attribute or for an element's text.
std::string escaped(std::string_view any) {
  Arena arena;
  const std::string_view text = utf8::repair(arena, any);
  std::string out;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const auto code = static_cast<std::uint32_t>(utf8::next(text, at));
    if (code < 0x80 && std::string_view("<>&\"\t\n\r").contains(static_cast<char>(code))) {
      out += std::format("&#{};", code);
    } else if (code < 0x20 || code == 0xFFFE || code == 0xFFFF) {
      out += std::format("\\x{:02X}", code);
    } else {
      out += text.substr(start, at - start);
    }
  }
  return out;
}

struct Counts {
  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t errors = 0;
  std::size_t skipped = 0;
  double seconds = 0;

  void add(const TestReport& test) {
    ++tests;
    if (test.status == Status::failed) ++failures;
    if (test.status == Status::error) ++errors;
    if (test.status == Status::skipped) ++skipped;
    seconds += test.time.count();
  }

  [[nodiscard]] std::string attributes() const {
    return std::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", tests, failures,
                       errors, skipped, seconds);
  }
};

std::string outcome_element(const TestReport& test) {
  const std::string text = test.describe(most_faults);
  const std::string first_line = escaped(text.substr(0, text.find('\n')));
  if (test.status == Status::skipped) return std::format(R"(<skipped message="{}"/>)", first_line);
  if (!test.bad()) return text.empty() ? "" : std::format("<system-out>{}</system-out>", escaped(text));
  return std::format(R"(<{0} message="{1}">{2}</{0}>)", test.status == Status::failed ? "failure" : "error",
                     first_line, escaped(text));
}

}  // namespace

std::string junit_xml(std::span<const SuiteReport> reports) {
  Counts all;
  std::string suites;
  for (const SuiteReport& report : reports) {
    const std::string folder = escaped(report.suite.folder);
    Counts counts;
    std::string cases;
    for (const TestReport& test : report.tests) {
      counts.add(test);
      all.add(test);
      cases += std::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">{}</testcase>{})", folder,
                           escaped(std::filesystem::path(test.path).filename().string()), test.time.count(),
                           outcome_element(test), '\n');
    }
    suites +=
        std::format("  <testsuite name=\"{}\" {}>\n{}  </testsuite>\n", folder, counts.attributes(), cases);
  }
  return std::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"sluice\" {}>\n{}</testsuites>\n",
      all.attributes(), suites);
}

}  // namespace sluice
