#include "program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <stdexcept>

namespace sluice::bench {

Program::Program(const Workload& workload, const std::vector<std::string>& lines, std::size_t copies)
    : workload_(&workload), input_(workload.folder / "input.ndjson") {
  std::ofstream file(input_);
  for (std::size_t copy = 0; copy < copies; ++copy) {
    for (const std::string& line : lines) file << line << '\n';
  }
}

Program::~Program() {
  std::error_code ignored;
  std::filesystem::remove(input_, ignored);
}

double Program::seconds(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), SLUICE_PROGRAM);
  arguments.insert(arguments.end(),
                   {input_, "--pipelines", workload_->folder / "pipelines.json", "--id", workload_->name});
  if (!geoip_directory().empty()) arguments.insert(arguments.end(), {"--geoip", geoip_directory()});
  if (const auto rows = workload_->folder / "words.ndjson"; exists(rows))
    arguments.insert(arguments.end(), {"--enrich", "words:word=" + rows.string()});
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = posix_spawn(&child, SLUICE_PROGRAM, &actions, nullptr, pointers.data(), environ);
  if (status == 0) waitpid(child, &status, 0);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) throw std::runtime_error("sluice " + arguments[1] + " failed on " + workload_->name);
  return elapsed.count();
}

}  // namespace sluice::bench
