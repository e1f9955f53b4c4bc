#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "cli/terminal.hpp"
#include "sluice/definition_files.hpp"

namespace sluice::cli {

Command Command::subcommand(const std::string& name, const std::string& summary, const std::string& footer) {
  return {*app_->add_subcommand(name, summary)->footer(footer), *exit_};
}

Command Command::group(const std::string& heading) const {
  Command group = *this;
  group.heading_ = heading;
  return group;
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help)->group(heading_);
}

void Command::option(const std::string& name, const std::string& placeholder, std::string& value,
                     const std::string& help) {
  app_->add_option(name, value, help)->type_name(placeholder)->group(heading_);
}

void Command::option(const std::string& name, const std::string& placeholder,
                     std::vector<std::string>& values, const std::string& help) {
  CLI::Option* option = app_->add_option(name, values, help)->type_name(placeholder)->group(heading_);
  if (name.starts_with('-')) option->allow_extra_args(false);
}

void Command::number(const std::string& name, std::size_t& value, std::size_t least, std::size_t most,
                     const std::string& help) {
  app_->add_option(name, value, help)
      ->type_name("N")
      ->group(heading_)
      ->check(CLI::Range(least, most).description(""));
}

void Command::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& help) {
  app_->add_option(name, value, help)
      ->type_name(CLI::detail::join(choices, "|"))
      ->group(heading_)
      ->check(CLI::IsMember(choices).description(""));
}

void Command::require(const std::string& name) { app_->get_option(name)->required(); }

void Command::action(std::function<Exit()> run) {
  app_->callback([run = std::move(run), exit = exit_] { *exit = run(); });
}

int run_command_line(int argc, char** argv, std::initializer_list<Subcommand> commands) {
  CLI::App app("Runs Elasticsearch ingest pipelines, with no cluster.", "sluice");
  app.set_version_flag("--version", "sluice " SLUICE_VERSION);
  app.require_subcommand(0, 1);
  Exit exit = Exit::success;
  Command program(app, exit);
  // Only the help needs more than the command that is named.
  const Subcommand* named = std::ranges::find(commands, argc > 1 ? argv[1] : "", &Subcommand::name);
  for (const Subcommand& command : commands) {
    if (named == commands.end() || named == &command) command.declare(program);
  }
  app.footer(
      "`sluice COMMAND --help` describes a command. The exit status is 0 for success, 1 where documents or "
      "tests\n"
      "failed, and 2 where a definition, a file or an argument was refused.");
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) {
      std::cerr << app.help();
      exit = Exit::refused;
    }
  } catch (const CLI::ParseError& error) {
    exit = app.exit(error) == 0 ? Exit::success : Exit::refused;
  } catch (const DefinitionFileError& error) {
    // With nothing before `file:line:column`, an editor can go there.
    std::cerr << error.what() << '\n';
    exit = Exit::refused;
  } catch (const std::exception& error) {
    std::cerr << "sluice: " << printable(error.what()) << '\n';
    exit = Exit::refused;
  }
  return static_cast<int>(exit);
}

}  // namespace sluice::cli
