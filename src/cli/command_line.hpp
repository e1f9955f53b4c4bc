#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace sluice::cli {

/// The program's exit statuses.
enum class Exit { success = 0, failures = 1, refused = 2 };

/// Ends the program with this message and Exit::refused.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Declares one command's arguments. It keeps CLI11, which is slow to compile, in one file.
/// A name without dashes is positional. The variables must last until the command has run.
class Command {
 public:
  Command(CLI::App& app, Exit& exit) : app_(&app), exit_(&exit) {}

  Command subcommand(const std::string& name, const std::string& summary, const std::string& footer = {});

  /// For options that the help lists under a heading of their own.
  [[nodiscard]] Command group(const std::string& heading) const;

  void flag(const std::string& name, bool& value, const std::string& help);
  void option(const std::string& name, const std::string& placeholder, std::string& value,
              const std::string& help);
  void option(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
              const std::string& help);
  void number(const std::string& name, std::size_t& value, std::size_t least, std::size_t most,
              const std::string& help);
  void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);
  void require(const std::string& name);
  void action(std::function<Exit()> run);

 private:
  CLI::App* app_;
  Exit* exit_;
  std::string heading_ = "Options";
};

struct Subcommand {
  std::string_view name;
  void (*declare)(Command& program);
};

/// Reads the arguments and runs the command that they name.
int run_command_line(int argc, char** argv, std::initializer_list<Subcommand> commands);

}  // namespace sluice::cli
