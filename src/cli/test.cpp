#include <fcntl.h>

#include <filesystem>
#include <format>
#include <set>

#include "cli/commands.hpp"
#include "cli/file.hpp"
#include "cli/settings_arguments.hpp"
#include "cli/test_printer.hpp"

namespace sluice::cli {
namespace {

constexpr const char* no_test =
    "found no test. A folder of tests holds input files, and a sluice-test.yml such as\n"
    "  pipeline: ../pipeline.json\n"
    "or it is an integration package's _dev/test/pipeline.";

class Test {
 public:
  void declare(Command& command) {
    command.flag("--update", update_, "Write the expectations that are missing or differ");
    command.flag("--coverage", coverage_, "List the processors, conditions and grok patterns left untried");
    command.option("--junit", "FILE", junit_, "Also write the results as JUnit XML");
    command.flag("--verbose", verbose_, "List the tests that pass too, and every difference");
    settings_.declare_settings(command);
    command.option("paths", "PATH", paths_, "Folders to search for tests, or input files; . by default");
  }

  [[nodiscard]] Exit run() const {
    TestOptions options{.settings = settings_.settings(), .update = update_, .coverage = coverage_};
    if (!settings_.now.empty()) options.now = settings_.now;

    TestPrinter printer(verbose_);
    std::vector<SuiteReport> reports;
    for (const TestSuite& suite : suites())
      printer.print(reports.emplace_back(run_test_suite(suite, options)));
    if (printer.tests() == 0) throw Refusal(no_test);
    printer.print_totals(coverage_);
    if (!junit_.empty()) File(junit_, O_WRONLY | O_CREAT | O_TRUNC).write(junit_xml(reports));
    if (printer.count(TestReport::Status::skipped) == printer.tests())
      throw Refusal("every test was skipped");
    const bool bad = printer.count(TestReport::Status::failed) + printer.count(TestReport::Status::error) > 0;
    return bad ? Exit::failures : Exit::success;
  }

 private:
  /// Each once, however the paths overlap.
  [[nodiscard]] std::vector<TestSuite> suites() const {
    std::vector<TestSuite> all;
    std::set<std::pair<std::string, std::string>> seen;
    for (const std::string& path : paths_.empty() ? std::vector<std::string>{"."} : paths_) {
      const std::vector<TestSuite> found = find_test_suites(path);
      if (found.empty()) throw Refusal(path + ": " + no_test);
      for (const TestSuite& suite : found) {
        if (seen.emplace(std::filesystem::canonical(suite.folder), suite.only).second) all.push_back(suite);
      }
    }
    std::erase_if(all, [&](const TestSuite& suite) {
      return !suite.only.empty() && seen.contains({std::filesystem::canonical(suite.folder), ""});
    });
    return all;
  }

  SettingsArguments settings_;
  std::vector<std::string> paths_;
  std::string junit_;
  bool update_ = false;
  bool coverage_ = false;
  bool verbose_ = false;
};

}  // namespace

void add_test(Command& program) {
  const auto test = std::make_shared<Test>();
  Command command = program.subcommand(
      "test", "Compare a pipeline's results with expected ones",
      "It finds folders with a sluice-test.yml, and elastic-package's _dev/test/pipeline. To start:\n"
      "  mkdir tests && cp sample.log tests/\n"
      "  echo 'pipeline: ../pipeline.json' > tests/sluice-test.yml\n"
      "  sluice test tests --update\n"
      "The exit status is 1 if a test fails, and 2 if none ran.");
  test->declare(command);
  command.action([test] { return test->run(); });
}

}  // namespace sluice::cli
