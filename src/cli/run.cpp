#include <filesystem>
#include <limits>

#include "cli/commands.hpp"
#include "cli/input_arguments.hpp"
#include "cli/run/file_source.hpp"
#include "cli/run/job.hpp"

namespace sluice::cli {
namespace {

namespace fs = std::filesystem;

class Run {
 public:
  void declare(Command& command) {
    job_.pipelines.declare(command);
    input_.declare(command);
    command.number("--limit", limit_, 1, std::numeric_limits<std::ptrdiff_t>::max(),
                   "Stop after so many records");
    command.option("--dead-letters", "FILE", job_.dead_letters,
                   "Append failures here, not to standard error");
    job_.declare_output(command);
    command.option("files", "FILE", files_, "The input; standard input by default");
  }

  Exit run() {
    if (files_.empty()) files_.emplace_back("-");
    for (const std::string& file : files_) check(file);
    const Job job(job_);
    FileSource source(files_, input_.split_options(files_, job.settings().limits), limit_);
    return job.run(source);
  }

 private:
  void check(const std::string& file) const {
    const fs::path input = file == "-" ? "/dev/stdin" : file;
    for (const fs::path output : {job_.dead_letters.c_str(), "/dev/stdout"}) {
      std::error_code missing;
      if (fs::is_regular_file(input, missing) && fs::equivalent(input, output, missing))
        throw Refusal(file + " is both read and written");
    }
  }

  JobArguments job_;
  InputArguments input_;
  std::size_t limit_ = std::numeric_limits<std::size_t>::max();
  std::vector<std::string> files_;
};

}  // namespace

void add_run(Command& program) {
  const auto run = std::make_shared<Run>();
  Command command =
      program.subcommand("run", "Run a pipeline over files or standard input",
                         "Results go to standard output as JSON lines, in the input's order. A record that "
                         "fails goes to standard\n"
                         "error as a JSON line, with its original and the reason. --to takes its credentials "
                         "from SLUICE_API_KEY,\n"
                         "or from SLUICE_USERNAME and SLUICE_PASSWORD. Examples:\n"
                         "  sluice run --pipeline nginx.json access.log --limit 3 --pretty\n"
                         "  tail -f app.log | sluice run --pipeline app.yml --multiline '^\\d{4}-'\n"
                         "  sluice run --pipeline nginx.json access.log --to https://localhost:9200 --index "
                         "web --dead-letters failed");
  run->declare(command);
  command.action([run] { return run->run(); });
}

}  // namespace sluice::cli
