#include "cli/run/job.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <deque>
#include <exception>
#include <thread>

#include "cli/run/delivery.hpp"
#include "cli/run/interrupt.hpp"
#include "cli/run/scheduler.hpp"
#include "cli/run/worker.hpp"
#include "sluice/profile.hpp"

namespace sluice::cli {
namespace {

using Layout = OutputForm::Layout;

/// Reading and writing take turns, so more seldom help.
constexpr std::size_t most_threads_unasked = 8;
constexpr std::size_t documents_of_a_long_run = 10'000;

const JobArguments& checked(const JobArguments& arguments) {
  const bool sends = !arguments.cluster.url.empty();
  if (arguments.pretty && (arguments.bulk || sends))
    throw Refusal("--pretty does not go with --bulk or --to");
  if (!arguments.action.empty() && !arguments.bulk && !sends) throw Refusal("--action needs --bulk or --to");
  if (!sends && (arguments.server_ids || !arguments.cluster.authorities_file.empty()))
    throw Refusal("--server-ids and --ca-file need --to");
  // The next file to be opened would take a closed stream's place.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) throw Refusal("cannot write the output: it is closed");
  }
  return arguments;
}

Pipeline entry_of(const PipelineArguments& pipelines, const Store& store) {
  return pipelines.entry().empty() ? pipelines.pipeline() : store.pipeline(pipelines.entry());
}

OutputForm output_form(const JobArguments& arguments, const Cluster* cluster) {
  OutputForm form;
  if (arguments.pretty) form.layout = Layout::pretty;
  if (arguments.bulk) form.layout = Layout::bulk;
  if (!arguments.index.empty()) form.metadata = Metadata{.index = arguments.index};
  if (!arguments.action.empty())
    form.action = arguments.action == "create" ? BulkAction::create : BulkAction::index;
  if (cluster != nullptr) {
    form.layout = Layout::cluster;
    form.adds_ids = !arguments.server_ids;
    form.requires_index = !cluster->url_may_name_index();
  }
  return form;
}

std::size_t thread_count(const JobArguments& arguments) {
  if (arguments.threads > 0) return arguments.threads;
  return std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most_threads_unasked);
}

/// One pass over a source.
class Pass {
 public:
  Pass(const JobArguments& arguments, const Settings& settings, const Pipeline& pipeline, Source& source)
      : arguments_(arguments),
        source_(source),
        console_(arguments.cluster.url.empty()),
        delivery_(arguments.cluster, arguments.dead_letters, settings, console_),
        form_(output_form(arguments, delivery_.cluster())) {
    for (std::size_t left = thread_count(arguments); left > 0; --left)
      workers_.emplace_back(pipeline, form_, settings.limits.document_size,
                            arguments.profile ? &profiles_.emplace_back() : nullptr);
  }

  Exit run() {
    run_in_order(workers_.size(),
                 {.read = [this](Batch& batch) { return read(batch); },
                  .work = [this](std::size_t thread, Batch& batch,
                                 const auto& hand_on) { workers_[thread].run(batch, hand_on); },
                  .deliver = [this](Batch& batch, bool finished) { deliver(batch, finished); }});
    commit();
    if (arguments_.profile) show_profile();
    if (shows_summary()) console_.show_summary(delivery_.counts(), letter_file());
    if (unreadable_) std::rethrow_exception(unreadable_);
    if (const auto failure = delivery_.failure()) throw Refusal(*failure + "; " + source_.describe_rest());
    if (interrupted()) throw Refusal("interrupted; " + source_.describe_rest());
    return delivery_.counts().failed > 0 ? Exit::failures : Exit::success;
  }

 private:
  /// An error here waits until what was read before it has been delivered.
  bool read(Batch& batch) {
    try {
      return !stopped_ && !interrupted() && source_.read(batch);
    } catch (const std::exception&) {
      unreadable_ = std::current_exception();
      return false;
    }
  }

  void deliver(Batch& batch, bool finished) {
    delivery_.take(batch);
    if (finished) position_ = batch.position;
    if (source_.wants_commit(position_)) commit();
    if (delivery_.failure()) stopped_ = true;
    console_.show_progress(delivery_.counts(), position_, source_.size());
  }

  void show_profile() {
    Profile all;
    for (const Profile& profile : profiles_) all.merge(profile);
    console_.show(all.report());
  }

  void commit() {
    delivery_.flush();
    if (delivery_.keeps_letters()) source_.commit(position_);
  }

  /// Empty if letters have gone to standard error.
  [[nodiscard]] std::string letter_file() const {
    return delivery_.keeps_letters() ? arguments_.dead_letters : "";
  }

  /// Unasked, it does not get into a list of failures, nor into the log of a short run that went well.
  [[nodiscard]] bool shows_summary() const {
    const Counts& counts = delivery_.counts();
    if (arguments_.summary) return true;
    if (unreadable_ && counts.total() == 0) return false;
    if (console_.is_terminal()) return true;
    if (counts.failed > 0) return !letter_file().empty();
    return counts.total() >= documents_of_a_long_run;
  }

  const JobArguments& arguments_;
  Source& source_;
  Console console_;
  Delivery delivery_;
  OutputForm form_;
  std::deque<Profile> profiles_;
  std::deque<Worker> workers_;
  std::size_t position_ = 0;
  std::atomic<bool> stopped_ = false;
  std::exception_ptr unreadable_;
};

}  // namespace

void JobArguments::declare_output(Command& command) {
  command.number("--threads", threads, 1, 256, "Threads that run documents; one a core, up to 8, by default");
  command.flag("--pretty", pretty, "Indent each result");
  command.flag("--summary", summary, "End with the counts, even where standard error is no terminal");
  command.flag("--profile", profile, "End with the processors ranked by time, on standard error");
  command.flag("--bulk", bulk, "Write the body of a _bulk request");
  command.option("--to", "URL", cluster.url, "Send the results to this cluster");
  command.option("--index", "NAME", index, "The _index that each document starts with");
  command.choice("--action", action, {"index", "create"}, "By default, index for a document with an _id");
  command.flag("--server-ids", server_ids, "Add no ids; a retry may then store a document twice");
  command.option("--ca-file", "FILE", cluster.authorities_file,
                 "Trust these PEM certificates, not the system's");
  command.number("--batch-size", cluster.batch_documents, 1, 1'000'000,
                 "Documents in a request; 5000 by default");
  command.number("--retry-for", cluster.retry_seconds, 0, 31'536'000,
                 "Seconds to retry a request; 120 by default");
}

Job::Job(const JobArguments& arguments)
    : arguments_(checked(arguments)),
      store_(arguments.pipelines.store()),
      pipeline_(entry_of(arguments.pipelines, store_)) {}

Exit Job::run(Source& source) const {
  // So that a closed pipe, or a limit on file size, is an error with a message.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  if (!arguments_.cluster.url.empty()) defer_interrupts();
  return Pass(arguments_, settings(), pipeline_, source).run();
}

}  // namespace sluice::cli
