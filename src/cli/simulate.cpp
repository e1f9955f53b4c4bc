#include "sluice/simulate.hpp"

#include "cli/commands.hpp"
#include "cli/file.hpp"
#include "cli/pipelines.hpp"

namespace sluice::cli {
namespace {

/// Plain JSON goes on as it is, so that its faults get Elasticsearch's messages.
SimulateRequest read_request(const std::string& file) {
  std::string text = InputFile(file).read_all();
  if (text.starts_with('{') && !text.contains(R"(""")")) return {std::move(text)};
  return read_simulate_request(text, file == "-" ? "stdin" : file);
}

struct Simulate {
  PipelineArguments pipelines;
  std::string request = "-";
  bool verbose = false;

  [[nodiscard]] Exit run() const {
    SimulateOptions options{.store = pipelines.store()};
    const SimulateRequest asked = read_request(request);
    options.verbose = verbose || asked.verbose;
    if (!asked.id.empty()) options.id = asked.id;
    if (!pipelines.entry().empty()) options.id = pipelines.entry();
    write_output(simulate_text(asked.json, options) += '\n');
    return Exit::success;
  }
};

}  // namespace

void add_simulate(Command& program) {
  const auto simulate = std::make_shared<Simulate>();
  Command command = program.subcommand(
      "simulate", "Answer the body of POST _ingest/pipeline/_simulate",
      "Without --pipeline or --id, the request's own pipeline runs. Example:\n"
      R"(  echo '{"docs":[{"_source":{"message":"hi"}}]}' | sluice simulate --pipeline logs.json)");
  simulate->pipelines.declare(command);
  command.flag("--verbose", simulate->verbose, "Give each processor's result");
  command.option("request", "FILE", simulate->request, "The request; standard input by default");
  command.action([simulate] { return simulate->run(); });
}

}  // namespace sluice::cli
