#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "cli/terminal.hpp"
#include "sluice/test_suite.hpp"

namespace sluice::cli {

/// Writes what `sluice test` finds to standard output, and counts it.
class TestPrinter {
 public:
  explicit TestPrinter(bool verbose) : verbose_(verbose) {}

  void print(const SuiteReport& report);
  void print_totals(bool with_coverage) const;

  [[nodiscard]] std::size_t tests() const { return tests_; }
  [[nodiscard]] std::size_t count(TestReport::Status status) const;

 private:
  [[nodiscard]] std::string describe(const TestReport& test) const;
  [[nodiscard]] std::string describe_coverage(const SuiteReport& report) const;
  /// Users' text, made safe for a terminal.
  [[nodiscard]] std::string paint(std::string_view colour, std::string_view text) const;

  bool verbose_;
  bool colour_ = wants_colour();
  std::map<TestReport::Status, std::size_t> counts_;
  std::size_t tests_ = 0;
  std::size_t documents_ = 0;
  CoverageTotals coverage_;
};

}  // namespace sluice::cli
