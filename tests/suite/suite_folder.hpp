#pragma once

#include <string>
#include <vector>

#include "sluice/test_suite.hpp"
#include "support/files.hpp"

namespace sluice::test {

/// A scratch folder in which to lay out one suite.
class SuiteFolder : public ScratchFolder {
 public:
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path() + '/' + name); }

  [[nodiscard]] SuiteReport run(const TestOptions& options = {}) const {
    return run_test_suite(find_test_suites(path()).at(0), options);
  }

  /// Each test's status and description, without this folder's path.
  [[nodiscard]] std::string told(const TestOptions& options = {}) const {
    const std::vector<std::string> names{"passed", "updated", "skipped", "failed", "error"};
    std::string text;
    for (const TestReport& test : run(options).tests)
      text += names.at(static_cast<std::size_t>(test.status)) + '\n' + test.describe(10);
    for (std::size_t at = 0; (at = text.find(path() + '/')) != std::string::npos;)
      text.erase(at, path().size() + 1);
    return text;
  }
};

/// A suite in sluice's layout, in t/. The line "1" becomes {"n": 1}, "drop" is dropped, and other lines fail.
class NumberSuite : public SuiteFolder {
 public:
  explicit NumberSuite(const std::string& options = {}) {
    write("number.json", R"({"processors":[
        {"drop":{"if":"ctx.message == 'drop'"}},
        {"grok":{"field":"message","patterns":["^%{INT:n:int}$","^#%{INT:n:int}$"],"tag":"digits"}},
        {"remove":{"field":"message"}}]})");
    configure(options);
  }

  void configure(const std::string& options) const {
    write("t/sluice-test.json",
          R"({"pipeline":"../number.json")" + (options.empty() ? "" : "," + options) + "}");
  }
};

}  // namespace sluice::test
