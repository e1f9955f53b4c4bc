#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sluice/observer.hpp"
#include "sluice/settings.hpp"

// Tests that compare a pipeline's results with those in files, as `sluice test` runs them.
namespace sluice {

/// A folder of tests of one pipeline. Each input file in it is one test.
struct TestSuite {
  enum class Layout {
    sluice,           ///< it holds sluice-test.yml, .yaml or .json
    elastic_package,  ///< it is a data stream's _dev/test/pipeline
  };

  std::string folder{};
  Layout layout = Layout::sluice;
  /// The name of the one input to run. All, if empty.
  std::string only{};
};

/// The suites at or below a folder, sorted; or that of one input file. Hidden folders are left out.
/// Throws std::runtime_error if the path does not exist or cannot be searched.
[[nodiscard]] SLUICE_API std::vector<TestSuite> find_test_suites(const std::string& path);

struct TestOptions {
  /// The host's processors and the like. A geoip folder here comes before a suite's own.
  Settings settings{};
  /// An ISO 8601 time that comes before a suite's own.
  std::optional<std::string> now{};
  /// Writes the expectations that are missing or differ.
  bool update = false;
  bool coverage = false;
};

/// One way in which a test's results are not the expected ones.
struct TestFault {
  /// Where the document starts in the input; zero if that does not apply.
  std::size_t line = 0;
  /// "document 3 differs"
  std::string summary{};
  /// A line for each field: see Difference::describe, with the expected value as the one before.
  std::vector<std::string> details{};
};

struct SLUICE_API TestReport {
  enum class Status {
    passed,
    updated,
    skipped,
    failed,
    error,  ///< it could not run: its message says why
  };

  /// The input file; or the folder, if a fault stops the whole suite.
  std::string path{};
  Status status = Status::passed;
  /// The reason for an error or a skip, or something to know about a test that passes.
  std::string message{};
  /// Of an updated test, what has changed.
  std::vector<TestFault> faults{};
  std::size_t documents = 0;
  std::chrono::duration<double> time{};

  [[nodiscard]] bool bad() const { return status == Status::failed || status == Status::error; }
  /// The message and the first so many faults, each line with its newline.
  [[nodiscard]] std::string describe(std::size_t most_faults) const;
};

/// How often a suite's documents took each way through one processor.
struct SLUICE_API StepCoverage {
  StepInfo step{};
  std::string file{};
  std::size_t line = 0;

  std::size_t runs = 0;
  std::size_t condition_true = 0;
  std::size_t condition_false = 0;
  /// One for each of StepInfo::alternatives: grok's patterns.
  std::vector<std::size_t> matches{};

  /// What no document did here, such as "never ran".
  [[nodiscard]] std::vector<std::string> gaps() const;
};

struct SLUICE_API CoverageTotals {
  struct Share {
    std::size_t covered = 0;
    std::size_t all = 0;
  };

  Share processors{};
  /// Covered if it was both true and false.
  Share conditions{};
  Share patterns{};

  CoverageTotals& add(std::span<const StepCoverage> steps);
};

struct SuiteReport {
  TestSuite suite{};
  std::vector<TestReport> tests{};
  /// If asked for: every processor of every pipeline that the suite loads.
  std::vector<StepCoverage> coverage{};
};

/// A fault in any of the suite's files is part of the report. Threads may run different suites at once.
[[nodiscard]] SLUICE_API SuiteReport run_test_suite(const TestSuite& suite, const TestOptions& options = {});

/// Well-formed whatever the reports hold: what XML cannot carry is spelled out, as `\x1B`.
[[nodiscard]] SLUICE_API std::string junit_xml(std::span<const SuiteReport> reports);

}  // namespace sluice
