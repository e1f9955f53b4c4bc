#include "sluice/explain.hpp"

#include <algorithm>
#include <format>
#include <limits>

#include "cli/commands.hpp"
#include "cli/input_arguments.hpp"
#include "cli/pipelines.hpp"
#include "cli/run/file_source.hpp"
#include "cli/terminal.hpp"

namespace sluice::cli {
namespace {

class Explain {
 public:
  void declare(Command& command) {
    pipelines_.declare(command);
    command.option("--message", "TEXT", message_, R"(Explain the document {"message": TEXT})");
    command.option("--doc", "JSON", json_, "Explain this document");
    command.number("--line", line_, 1, std::numeric_limits<std::ptrdiff_t>::max(),
                   "Explain the record at this line of the input, not the first");
    command.flag("--first-failure", first_failure_, "Explain the first record in which a processor fails");
    input_.declare(command);
    command.option("--index", "NAME", index_, "The _index that the document starts with");
    command.flag("--changes", changes_only_, "Leave out the processors that did nothing");
    command.flag("--full", full_, "Do not cut long values to the terminal's width");
    command.option("file", "FILE", file_, "The input; standard input by default");
  }

  Exit run() {
    const bool picks_record = !file_.empty() || line_ > 0 || first_failure_;
    if ((picks_record ? 1 : 0) + (message_.empty() ? 0 : 1) + (json_.empty() ? 0 : 1) > 1)
      throw Refusal("give one document: --message, --doc, or a record of the input");
    if (line_ > 0 && first_failure_) throw Refusal("--line does not go with --first-failure");
    const Pipeline pipeline = pipelines_.pipeline();
    const std::string text = message_ + json_;
    Document document;
    fill(document, text.empty()
                       ? pick_record(pipeline)
                       : Record{text, 0, json_.empty() ? Record::Format::lines : Record::Format::json});
    const Explanation explanation = explain(pipeline, document);
    write_output(explanation.describe({.colour = wants_colour(),
                                       .width = full_ ? 0 : output_width(),
                                       .changes_only = changes_only_,
                                       .files = &pipelines_.files()}));
    return explanation.failed() ? Exit::failures : Exit::success;
  }

 private:
  void fill(Document& document, const Record& record) const {
    if (record.format == Record::Format::fragment)
      throw Refusal(std::format("the record at line {} is too large (limit document_size)", record.line));
    record.fill(document);
    if (!index_.empty()) document.set_metadata({.index = index_});
  }

  /// Handled failures count, since most pipelines handle them all. Ignored ones do not.
  [[nodiscard]] bool fails(const Pipeline& pipeline, const Record& record) const {
    struct : Observer {
      bool failed = false;
      void after(const StepInfo& /*step*/, const StepResult& result, const Document& /*document*/) override {
        failed = failed || result.status == StepResult::Status::error;
      }
    } watch;
    Document document;
    fill(document, record);
    return pipeline.run(document, watch, [](const Document&, const Outcome&) {}).failed() || watch.failed;
  }

  [[nodiscard]] bool is_picked(const Pipeline& pipeline, const Record& record) const {
    if (first_failure_) return fails(pipeline, record);
    return record.line + static_cast<std::size_t>(std::ranges::count(record.text, '\n')) >= line_;
  }

  /// It views batch_.
  Record pick_record(const Pipeline& pipeline) {
    const std::vector<std::string> files{file_.empty() ? "-" : file_};
    FileSource source(files, input_.split_options(files, pipelines_.limits()),
                      std::numeric_limits<std::size_t>::max());
    while (source.read(batch_)) {
      for (const Record& record : batch_.input.records) {
        if (!is_picked(pipeline, record)) continue;
        if (first_failure_) write_output(std::format("The record at line {}\n\n", record.line));
        return record;
      }
    }
    if (first_failure_) throw Refusal("no processor fails on any record of the input");
    throw Refusal(line_ > 0 ? std::format("the input ends before line {}", line_)
                            : "the input holds no record");
  }

  PipelineArguments pipelines_;
  InputArguments input_;
  std::string message_;
  std::string json_;
  std::string file_;
  std::string index_;
  std::size_t line_ = 0;
  bool first_failure_ = false;
  bool changes_only_ = false;
  bool full_ = false;
  Batch batch_;
};

}  // namespace

void add_explain(Command& program) {
  const auto explain = std::make_shared<Explain>();
  Command command = program.subcommand(
      "explain", "Show one document's way through a pipeline",
      "It shows what each processor changed, skipped or raised, and how far a pattern got. Examples:\n"
      "  sluice explain --pipeline app.yml --message '2026-03-01 12:00:00 INFO started'\n"
      "  sluice explain --pipeline app.yml app.log --multiline '^\\d{4}-' --first-failure");
  explain->declare(command);
  command.action([explain] { return explain->run(); });
}

}  // namespace sluice::cli
