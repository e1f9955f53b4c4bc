#include <algorithm>

#include "suite/coverage.hpp"
#include "suite/test_run.hpp"

namespace sluice {
namespace {

using Clock = std::chrono::steady_clock;

/// Times some work, and makes an error of what it throws.
template <class Work>
TestReport attempt(const std::string& path, Work&& work) {
  const Clock::time_point start = Clock::now();
  TestReport report;
  try {
    report = work();
  } catch (const std::exception& error) {
    report = {.status = TestReport::Status::error, .message = error.what()};
    if (report.message.starts_with(path + ": ")) report.message.erase(0, path.size() + 2);
  }
  report.path = path;
  report.time = Clock::now() - start;
  return report;
}

void run_all(const TestOptions& options, SuiteReport& report) {
  const suite::fs::path folder = report.suite.folder;
  const std::unique_ptr<suite::Layout> layout = report.suite.layout == TestSuite::Layout::sluice
                                                    ? suite::open_own_layout(folder)
                                                    : suite::open_package_layout(folder);
  std::vector<std::string> inputs = layout->inputs();
  if (const std::string& only = report.suite.only; !only.empty()) {
    if (std::ranges::find(inputs, only) == inputs.end())
      suite::refuse(folder / only, "it is no input of a test");
    inputs = {only};
  }
  if (inputs.empty()) return;

  const suite::Subject subject = layout->load(options);
  std::optional<suite::CoverageCounter> coverage;
  if (options.coverage) coverage.emplace(subject);
  for (const std::string& name : inputs) {
    report.tests.push_back(attempt(folder / name, [&] {
      return run_test(*layout, subject.pipeline, folder / name, coverage ? &*coverage : nullptr,
                      options.update);
    }));
  }
  if (coverage) report.coverage = coverage->steps();
}

}  // namespace

SuiteReport run_test_suite(const TestSuite& suite, const TestOptions& options) {
  SuiteReport report{.suite = suite};
  TestReport whole = attempt(suite.folder, [&] {
    run_all(options, report);
    return TestReport{};
  });
  if (whole.bad()) report.tests.push_back(std::move(whole));
  return report;
}

std::string TestReport::describe(std::size_t most_faults) const {
  std::string text = message.empty() ? "" : message + '\n';
  const std::size_t shown = std::min(most_faults, faults.size());
  for (const TestFault& fault : std::span(faults).first(shown)) {
    if (fault.line != 0) text += "line " + std::to_string(fault.line) + ", ";
    text += fault.summary + '\n';
    for (const std::string& detail : fault.details) text += "  " + detail + '\n';
  }
  if (shown != 0 && shown < faults.size()) text += "and " + std::to_string(faults.size() - shown) + " more\n";
  return text;
}

}  // namespace sluice
