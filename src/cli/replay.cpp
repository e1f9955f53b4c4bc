#include <unistd.h>

#include <filesystem>

#include "cli/commands.hpp"
#include "cli/file.hpp"
#include "cli/run/job.hpp"
#include "cli/run/letter_source.hpp"

namespace sluice::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* output_path = "/dev/stdout";

/// With `>>`, the first result must not join a line that a killed replay left unfinished.
void finish_last_output_line() {
  std::error_code missing;
  if (!fs::is_regular_file(output_path, missing) || ::access(output_path, R_OK) != 0) return;
  if (InputFile(output_path).lacks_last_newline()) write_output("\n");
}

class Replay {
 public:
  void declare(Command& command) {
    job_.pipelines.declare(command);
    command.flag("--dry-run", dry_run_, "Commit nothing, and show failures on standard error");
    command.option("--dead-letters", "FILE", job_.dead_letters, "Keep those that fail again in another file");
    job_.declare_output(command);
    command.option("file", "FILE", file_, "The dead letters");
    command.require("file");
  }

  Exit run() {
    if (dry_run_ && (!job_.cluster.url.empty() || !job_.dead_letters.empty()))
      throw Refusal("--dry-run does not go with --to or --dead-letters");
    if (std::error_code missing; fs::equivalent(file_, output_path, missing))
      throw Refusal(file_ + " is both read and written");
    if (!dry_run_ && job_.dead_letters.empty()) job_.dead_letters = file_;
    const Job job(job_);
    LetterSource source(file_, !dry_run_);
    if (job_.cluster.url.empty()) finish_last_output_line();
    return job.run(source);
  }

 private:
  JobArguments job_;
  std::string file_;
  bool dry_run_ = false;
};

}  // namespace

void add_replay(Command& program) {
  const auto replay = std::make_shared<Replay>();
  Command command = program.subcommand("replay", "Run dead letters through a corrected pipeline",
                                       "FILE.offset keeps how far it has come, so the next replay does not "
                                       "repeat a letter. Those that fail again\n"
                                       "are added to the end of FILE, for the next replay. Example:\n"
                                       "  sluice replay --pipeline nginx.json failed >> results.ndjson");
  replay->declare(command);
  command.action([replay] { return replay->run(); });
}

}  // namespace sluice::cli
