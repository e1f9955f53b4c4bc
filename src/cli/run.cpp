#include <cstring>

#include "cli/commands.hpp"
#include "cli/file.hpp"
#include "cli/pipelines.hpp"

namespace sluice::cli {
namespace {

class Run {
 public:
  void declare(Command& command) {
    pipelines_.declare(command);
    command.choice("--format", format_, {"lines", "ndjson"}, "What each line of the input is");
    command.number("--threads", threads_, 1, 1, "Threads that run documents");
    command.option("files", "FILE", files_, "The input; standard input by default");
  }

  Exit run() {
    const Pipeline pipeline = pipelines_.pipeline();
    if (files_.empty()) files_.emplace_back("-");
    for (const std::string& name : files_) run_file(pipeline, name);
    return exit_;
  }

 private:
  void run_file(const Pipeline& pipeline, const std::string& name) {
    const bool json =
        format_.empty() ? name.ends_with(".ndjson") || name.ends_with(".jsonl") : format_ == "ndjson";
    InputFile file(name);
    std::string buffer(std::size_t{1} << 16U, '\0');
    std::string output;
    for (std::size_t held = 0, count = 1; count > 0;) {
      if (held == buffer.size()) buffer.resize(2 * held);
      count = file.read_some(std::span(buffer).subspan(held));
      std::string_view rest(buffer.data(), held + count);
      for (std::size_t end = 0;
           (end = rest.find('\n')) != std::string_view::npos || (count == 0 && !rest.empty());) {
        const std::string_view line = rest.substr(0, end);
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const Outcome outcome = pipeline.run(json ? document_.fill_json(line) : document_.fill_message(line));
        if (outcome.ok()) output.append(document_.json()) += '\n';
        if (outcome.failed()) {
          write_error(outcome.failure().json + '\n');
          exit_ = Exit::failures;
        }
      }
      std::memmove(buffer.data(), rest.data(), held = rest.size());
      write_output(output);
      output.clear();
    }
  }

  PipelineArguments pipelines_;
  std::string format_;
  std::size_t threads_ = 1;
  std::vector<std::string> files_;
  Document document_;
  Exit exit_ = Exit::success;
};

}  // namespace

void add_run(Command& program) {
  const auto run = std::make_shared<Run>();
  Command command = program.subcommand("run", "Run a pipeline over files or standard input");
  run->declare(command);
  command.action([run] { return run->run(); });
}

}  // namespace sluice::cli
