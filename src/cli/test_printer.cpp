#include "cli/test_printer.hpp"

#include <array>
#include <format>
#include <sstream>

#include "cli/file.hpp"

namespace sluice::cli {
namespace {

using Status = TestReport::Status;

constexpr std::string_view red = "31";
constexpr std::string_view green = "32";
constexpr std::string_view yellow = "33";
constexpr std::string_view plain;

/// Without --verbose, for each test.
constexpr std::size_t most_faults = 5;

struct Look {
  std::string_view label;
  std::string_view total;
  std::string_view colour;
};

/// In the order of Status.
constexpr std::array looks{
    Look{"ok     ", "passed", green},      Look{"updated", "updated", yellow},
    Look{"skipped", "skipped", yellow},    Look{"FAILED ", "failed", red},
    Look{"ERROR  ", "could not run", red},
};

std::string counted(std::size_t count, std::string_view noun) {
  return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view colour_of_line(std::string_view line) {
  if (line.starts_with("  - ")) return red;
  if (line.starts_with("  + ")) return green;
  return line.starts_with("  ~ ") ? yellow : plain;
}

std::string describe_totals(const CoverageTotals& totals) {
  return std::format(
      "{}/{} processors ran, {}/{} conditions went both ways, {}/{} patterns and formats matched\n",
      totals.processors.covered, totals.processors.all, totals.conditions.covered, totals.conditions.all,
      totals.patterns.covered, totals.patterns.all);
}

}  // namespace

void TestPrinter::print(const SuiteReport& report) {
  std::string text;
  for (const TestReport& test : report.tests) {
    ++tests_;
    ++counts_[test.status];
    documents_ += test.documents;
    if (verbose_ || test.status != Status::passed || !test.message.empty()) text += describe(test);
  }
  coverage_.add(report.coverage);
  write_output(text + describe_coverage(report));
}

void TestPrinter::print_totals(bool with_coverage) const {
  std::string text =
      count(Status::failed) == 0 ? "" : "In a difference: - missing, + unexpected, ~ expected → actual\n";
  if (with_coverage) text += "Coverage: " + describe_totals(coverage_);
  text += counted(tests_, "test") + " of " + counted(documents_, "document");
  std::string_view separator = ": ";
  for (const auto& [status, number] : counts_) {
    const Look& look = looks.at(static_cast<std::size_t>(status));
    text.append(std::exchange(separator, ", ")) +=
        paint(look.colour, std::format("{} {}", number, look.total));
  }
  write_output(text + '\n');
}

std::size_t TestPrinter::count(Status status) const {
  return counts_.contains(status) ? counts_.at(status) : 0;
}

std::string TestPrinter::describe(const TestReport& test) const {
  const Look& look = looks.at(static_cast<std::size_t>(test.status));
  std::string text = paint(look.colour, look.label) + ' ' + printable(test.path) + '\n';
  std::istringstream lines(test.describe(verbose_ ? test.faults.size() : most_faults));
  for (std::string line; std::getline(lines, line);) text += "  " + paint(colour_of_line(line), line) + '\n';
  return text;
}

std::string TestPrinter::describe_coverage(const SuiteReport& report) const {
  std::string text;
  for (const StepCoverage& counts : report.coverage) {
    const StepInfo& step = counts.step;
    const std::string name = step.tag.empty() ? step.type : std::format("{} [{}]", step.type, step.tag);
    for (const std::string& gap : counts.gaps())
      text += printable(std::format("  {}:{}: {}: {}\n", counts.file, counts.line, name, gap));
  }
  if (text.empty()) return {};
  return std::format("{} {}\n  {}{}", paint(yellow, "untried"), printable(report.suite.folder),
                     describe_totals(CoverageTotals().add(report.coverage)), text);
}

std::string TestPrinter::paint(std::string_view colour, std::string_view text) const {
  return colour_ && !colour.empty() ? std::format("\x1b[{}m{}\x1b[0m", colour, printable(text))
                                    : printable(text);
}

}  // namespace sluice::cli
