#include "pipeline/runner.hpp"

#include <string>

#include "pipeline/audit.hpp"
#include "pipeline/failure.hpp"

namespace sluice {
namespace {

constexpr ErrorType graph_structure{"org.elasticsearch.ingest.GraphStructureException", &errors::runtime};

/// What a `pipeline` processor returns: its result is that of the frame that it has pushed.
constexpr Error entered{};

/// Each turn of a loop, and only that, runs on the thread's stack.
constexpr std::size_t deepest_loop = 100;

}  // namespace

Status Runner::call(const CompiledPipeline& pipeline) {
  std::size_t depth = 0;
  for (const Frame* frame = top_; frame != nullptr; frame = frame->parent) {
    if (frame->role != Role::pipeline && frame->role != Role::pipeline_handler) continue;
    if (bytes::equal(frame->pipeline->id, pipeline.id))
      return fail(doc_.arena(), graph_structure, "Cycle detected for pipeline: {}", pipeline.id);
    ++depth;
  }
  if (depth >= doc_.limits().nested_pipelines) {
    return fail(doc_.arena(), graph_structure,
                "Too many nested pipelines. Cannot have more than {} nested pipelines",
                doc_.limits().nested_pipelines);
  }
  if (!pipeline.problems.empty()) return doc_.fail("{}", pipeline.problems.front().describe());
  push(pipeline.steps, Role::pipeline, &pipeline);
  top_->rows[Counters::whole].count.add();
  show_pipeline();
  return Status{&entered};
}

Status Runner::run_inside(const Step& body) {
  if (loop_depth_ == deepest_loop)
    throw LimitExceeded("foreach processors are nested more than [" + std::to_string(deepest_loop) +
                        "] deep");
  const Frame* floor = top_;
  push({&body, 1}, Role::loop_body, top_->pipeline);
  ++loop_depth_;
  const Status status = run_until(floor);
  --loop_depth_;
  if (culprit_.step == &body) culprit_ = {};  // Elasticsearch names the foreach
  return status;
}

Status Runner::emit(std::size_t count, const Action::Adapt& adapt) {
  if (loop_depth_ > 0) return doc_.fail("a processor inside foreach cannot emit documents");
  if (count == 0) return Status{&flow::drop};
  if (count > doc_.limits().emitted_documents - emitted_count_) {
    return fail(doc_.arena(), errors::limit_exceeded,
                "one input cannot become more than [{}] documents (limit emitted_documents)",
                doc_.limits().emitted_documents);
  }
  struct Restore {
    Map*& current;
    Map* original = current;
    ~Restore() { current = original; }
  } const source{doc_.source_};

  Emitted* first = emitted_;
  Emitted** link = &first;
  for (std::size_t index = 0; index < count; ++index, link = &(*link)->next) {
    doc_.source_ = &deep_copy(doc_.arena(), source.original).as_map();
    if (adapt) adapt(shown_, index);
    *link = doc_.arena().make<Emitted>(emitted_, doc_.source_, &doc_.ingest(), top_, route_);
  }
  emitted_ = first;
  emitted_count_ += count - 1;
  return Status{&flow::emit};
}

Status Runner::run_next_emitted() {
  loop_depth_ = 0;
  const Emitted& emitted = *std::exchange(emitted_, emitted_->next);
  doc_.source_ = emitted.source;
  doc_.ingest_ = &deep_copy(doc_.arena(), emitted.ingest).as_map();
  doc_.owes_failure_ = false;
  top_ = copy_frames(emitted.frames);
  route_ = emitted.route;
  show_pipeline();
  return run(Pauses::never);
}

Status Runner::audit() {
  const Limits& limits = doc_.limits();
  // Without a script, a document is a tree, and no deeper than its memory allows.
  if (!doc_.any_shape_ && doc_.arena().used() < limits.document_nesting * sizeof(List)) return {};
  return audit_shape(doc_.source(), limits);
}

Failure Runner::describe(Status failure) const {
  return describe_failure(*failure.get(), culprit_.error == failure.get() ? culprit_.step->info : nullptr);
}

void Runner::push(std::span<const Step> steps, Role role, const CompiledPipeline* pipeline,
                  const Step* caller) {
  doc_.spend(steps.size());
  if (doc_.runs_ > doc_.limits().processor_runs) {
    throw LimitExceeded("document needs more than [" + std::to_string(doc_.limits().processor_runs) +
                        "] processor runs (limit processor_runs)");
  }
  Frame* frame =
      spare_ != nullptr ? std::exchange(spare_, spare_->parent) : doc_.arena().allocate_array<Frame>(1);
  top_ = new (frame) Frame{
      top_, steps.data(), steps.data() + steps.size(), pipeline, pipeline->counters.rows(), caller, role};
}

Runner::Frame* Runner::copy_frames(const Frame* frames) {
  Frame* copy = nullptr;
  for (Frame** link = &copy; frames != nullptr; frames = frames->parent, link = &(*link)->parent)
    *link = doc_.arena().make<Frame>(*frames);
  return copy;
}

void Runner::show_pipeline() {
  if (top_ == nullptr) return doc_.enter_pipeline({}, Access::classic);
  doc_.enter_pipeline(std::string_view(top_->pipeline->id), top_->pipeline->access);
}

Status Runner::run(Pauses pauses) {
  pauses_ = pauses;
  Status status = run_until(nullptr);
  while (status || status.get() == &flow::reroute) {
    const Result<const CompiledPipeline*> next = route_.next(doc_, catalog_, !status);
    if (!next || *next == nullptr) return next.error();
    status = call(**next);
    if (status.get() == &entered) status = run_until(nullptr);
  }
  return status;
}

[[gnu::always_inline]] inline Status Runner::run_until(const Frame* floor) {
  Status status;
  while (top_ != floor && status.get() != &flow::emit && status.get() != &paused)
    status = status ? advance() : leave(status);
  return status;
}

/// Runs the top frame's steps, up to the first that does anything but succeed.
Status Runner::advance() {
  Frame& frame = *top_;
  if (observer_ != nullptr && frame.next != frame.end) return observe(*frame.next++);
  Screener screener(doc_.source());
  Counters::Row* const rows = frame.rows;
  for (const Step *step = frame.next, *end = frame.end; step != end; ++step) {
    const Screening screening = screener.run(step->screen);
    if (screening == Screening::skipped) continue;
    if (step->pace == Pace::gathering && screening != Screening::idle &&
        std::exchange(awaited_, nullptr) != step && may_pause()) [[unlikely]] {
      frame.next = awaited_ = step;
      return Status{&paused};
    }
    if (screening == Screening::undecided) {
      const Result<bool> holds = test(*step);
      if (!holds) return holds.error();
      if (!*holds) continue;
    }
    rows[step->row].count.add();
    if (screening == Screening::idle) continue;
    if (const Status status = step->processor->apply(doc_); !status) {
      frame.next = step + 1;
      return conclude(*step, status);
    }
    if (step->pace == Pace::heavy && may_pause()) {
      frame.next = step + 1;
      return Status{&paused};
    }
    screener.forget();
  }
  return leave({});
}

Result<bool> Runner::test(const Step& step) {
  const Result<bool> holds = step.condition != nullptr ? step.condition->test(doc_) : true;
  return holds ? holds : blame(step, holds.error(), true);
}

/// One turn of the loop above, told to the observer. It needs no screen.
Status Runner::observe(const Step& step) {
  const Result<bool> holds = observe_condition(step);
  if (!holds || !*holds) return holds.error();
  top_->rows[step.row].count.add();
  doc_.alternative_.reset();
  return conclude(step, step.processor->apply(doc_));
}

/// Apart, since a StepResult is large, and each foreach keeps the frame above on the stack.
[[gnu::noinline]] Result<bool> Runner::observe_condition(const Step& step) {
  observer_->before(*step.info, shown_);
  const Result<bool> holds = test(step);
  if (!holds) {
    observer_->after(*step.info, {.status = StepResult::Status::error, .failure = describe(holds.error())},
                     shown_);
  } else if (!*holds) {
    observer_->after(*step.info, {.status = StepResult::Status::skipped, .condition = false}, shown_);
  }
  return holds;
}

/// Pops the top frame, which has ended with `status`.
Status Runner::leave(Status status) {
  const Frame frame = *top_;
  top_->parent = spare_;
  spare_ = std::exchange(top_, frame.parent);

  if (frame.role == Role::step_handler || frame.role == Role::pipeline_handler) doc_.handle(nullptr);
  if (frame.role == Role::step_handler || frame.role == Role::loop_body) return status;
  if (frame.role == Role::pipeline && flow::is_failure(status) && !frame.pipeline->on_failure.empty()) {
    push(frame.pipeline->on_failure, Role::pipeline_handler, frame.pipeline, frame.caller);
    expose_failure();
    return {};
  }
  if (flow::is_failure(status)) frame.rows[Counters::whole].failed.add();
  show_pipeline();
  if (status.get() == &flow::terminate) status = {};
  return frame.caller != nullptr ? conclude(*frame.caller, status) : status;
}

/// Applies a step's own `ignore_failure` and `on_failure` to what its processor gave.
Status Runner::conclude(const Step& step, Status status) {
  if (status.get() == &entered) {
    top_->caller = &step;
    return {};
  }
  const bool failed = flow::is_failure(status);
  if (failed) status = blame(step, status, step.condition != nullptr && step.on_failure.empty());
  if (observer_ != nullptr) report(step, status);
  if (!failed) return status;
  top_->rows[step.row].failed.add();
  if (step.ignore_failure) return {};
  if (step.on_failure.empty()) return status;
  push(step.on_failure, Role::step_handler, top_->pipeline);
  expose_failure();
  return {};
}

/// A failure keeps the first step that it was laid to, however many pipelines it then leaves.
Status Runner::blame(const Step& step, Status failure, bool as_conditional) {
  if (culprit_.error != failure.get()) culprit_ = {failure.get(), &step, as_conditional};
  return failure;
}

void Runner::expose_failure() {
  const StepInfo& info = *culprit_.step->info;
  // Elasticsearch names the outermost wrapper below the handler, which for a processor with an `if` is its
  // condition.
  const std::string_view type = culprit_.as_conditional ? "conditional" : std::string_view(info.type);
  doc_.handle(doc_.arena().make<IngestDocument::Handled>(culprit_.error, type, info.tag, info.pipeline));
  culprit_ = {};
}

void Runner::report(const Step& step, Status status) {
  StepResult result;
  if (step.condition != nullptr) result.condition = true;
  if (!step.info->alternatives.empty()) result.alternative = doc_.alternative_;
  if (status.get() == &flow::drop) result.status = StepResult::Status::dropped;
  if (flow::is_failure(status)) {
    result.status = step.ignore_failure ? StepResult::Status::error_ignored : StepResult::Status::error;
    result.failure = describe(status);
    if (observer_->wants_mismatches()) result.mismatches = step.processor->explain(doc_);
  }
  observer_->after(*step.info, result, shown_);
}

}  // namespace sluice
