#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "pipeline/route.hpp"

namespace sluice {

/// The one run loop: `if`, `ignore_failure`, `on_failure` and nested pipelines, for one input.
///
/// Its stack is a chain of frames in the document's arena and not the thread's own. So nesting costs no
/// stack, and a document that becomes several can give each a copy of where it stood.
class Runner {
 public:
  /// The observer may be null. `shown` is the public face of the document, for it and for a host's
  /// processors.
  Runner(Map& source, const Route& route, const Settings& settings, const Catalog& catalog,
         Observer* observer, Document& shown)
      : doc_(source, settings, *this), route_(route), catalog_(catalog), observer_(observer), shown_(shown) {}
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  enum class Pauses : bool { never, by_pace };
  static constexpr Error paused{};

  /// Gives success, a failure, flow::drop, `paused`, after which it may be called again, or flow::emit, after
  /// which run_next_emitted goes on. All three throw LimitExceeded.
  Status run(Pauses pauses);
  /// Makes the next emitted document the current one, and runs it on.
  Status run_next_emitted();
  /// Fails if the document has a cycle, is too deep or too large, or holds what JSON cannot.
  Status audit();

  /// The gathering step that it has paused before, if any.
  [[nodiscard]] const Step* awaited() const { return awaited_; }
  [[nodiscard]] bool has_emitted() const { return emitted_ != nullptr; }
  [[nodiscard]] bool emitted_several() const { return emitted_count_ > 0; }
  [[nodiscard]] IngestDocument& document() { return doc_; }
  [[nodiscard]] const Catalog& catalog() const { return catalog_; }
  [[nodiscard]] Document& shown() const { return shown_; }
  /// The failure, with the processor that raised it.
  [[nodiscard]] Failure describe(Status failure) const;

  // For processors, which return what these give.
  Status call(const CompiledPipeline& pipeline);
  Status run_inside(const Step& body);
  /// The document becomes so many copies, and each goes through the remaining processors.
  Status emit(std::size_t count, const Action::Adapt& adapt);

 private:
  enum class Role : std::uint8_t { pipeline, pipeline_handler, step_handler, loop_body };

  struct Frame {
    Frame* parent;
    const Step* next;
    const Step* end;
    const CompiledPipeline* pipeline;
    Counters::Row* rows;
    const Step* caller;  ///< the `pipeline` processor that waits for this frame, if any
    Role role;
  };

  struct Emitted {
    Emitted* next;
    Map* source;
    Map* ingest;
    const Frame* frames;
    Route route;
  };

  struct Culprit {
    const Error* error = nullptr;
    const Step* step = nullptr;
    bool as_conditional = false;
  };

  void push(std::span<const Step> steps, Role role, const CompiledPipeline* pipeline,
            const Step* caller = nullptr);
  Frame* copy_frames(const Frame* frames);
  void show_pipeline();
  Status run_until(const Frame* floor);
  Status advance();
  [[nodiscard]] bool may_pause() const { return pauses_ != Pauses::never && loop_depth_ == 0; }
  Result<bool> test(const Step& step);
  Status observe(const Step& step);
  Result<bool> observe_condition(const Step& step);
  Status leave(Status status);
  Status conclude(const Step& step, Status status);
  Status blame(const Step& step, Status failure, bool as_conditional);
  void expose_failure();
  void report(const Step& step, Status status);

  IngestDocument doc_;
  Route route_;
  const Catalog& catalog_;
  Observer* observer_;
  Document& shown_;
  Frame* top_ = nullptr;
  Frame* spare_ = nullptr;
  const Step* awaited_ = nullptr;
  Emitted* emitted_ = nullptr;
  Culprit culprit_;
  std::size_t emitted_count_ = 0;
  std::size_t loop_depth_ = 0;
  Pauses pauses_ = Pauses::never;
};

}  // namespace sluice
