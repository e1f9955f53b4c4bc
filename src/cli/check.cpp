#include "sluice/check.hpp"

#include <algorithm>
#include <format>

#include "cli/commands.hpp"
#include "cli/file.hpp"
#include "cli/pipelines.hpp"
#include "cli/terminal.hpp"

namespace sluice::cli {
namespace {

class Check {
 public:
  void declare(Command& command) {
    command.option("--pipeline,--pipelines", "PATH", named_paths_, "The same as PATH");
    command.flag("--strict", strict_, "Fail on a warning too");
    command.option("--allow", "RULE", allowed_, "Do not warn by this rule");
    settings_.declare_settings(command);
    command.option("paths", "PATH", paths_, "Files of definitions, or folders of them");
  }

  Exit run() {
    paths_.insert(paths_.end(), named_paths_.begin(), named_paths_.end());
    if (paths_.empty()) throw Refusal("name the files of definitions to check, or a folder of them");
    const Store store(settings_.settings());
    DefinitionFiles files(store.settings().limits);
    for (const std::string& path : paths_) {
      const std::size_t problems = files.problems().size();
      if (add_definitions(files, path).empty() && files.problems().size() == problems)
        throw Refusal(path + " holds no definition");
    }

    std::size_t errors = 0;
    std::size_t warnings = 0;
    for (const FileProblem& found : check(files, store)) {
      if (std::ranges::contains(allowed_, found.problem.rule) && !found.problem.rule.empty()) continue;
      ++(found.problem.kind == Problem::Kind::error ? errors : warnings);
      write_output(found.describe(wants_colour()) + '\n');
    }
    const auto plural = [](std::size_t count) { return count == 1 ? "" : "s"; };
    const std::size_t pipelines = files.definitions().size();
    write_output(std::format("{} pipeline{}: {} error{}, {} warning{}\n", pipelines, plural(pipelines),
                             errors, plural(errors), warnings, plural(warnings)));
    return errors > 0 || (strict_ && warnings > 0) ? Exit::failures : Exit::success;
  }

 private:
  SettingsArguments settings_;
  std::vector<std::string> paths_;
  std::vector<std::string> named_paths_;
  std::vector<std::string> allowed_;
  bool strict_ = false;
};

}  // namespace

void add_check(Command& program) {
  const auto check = std::make_shared<Check>();
  Command command = program.subcommand("check", "Find the errors and the known traps in definitions",
                                       "The exit status is 1 if there is an error. Example:\n"
                                       "  sluice check pipelines/ --strict --allow missing-database");
  check->declare(command);
  command.action([check] { return check->run(); });
}

}  // namespace sluice::cli
