#pragma once

#include "api/access.hpp"
#include "pipeline/runner.hpp"

namespace sluice {

/// What a run needs besides its document. The document already keeps the pipelines alive.
struct Surroundings {
  const Settings& settings;
  const Catalog& catalog;
  const Sink& sink;  ///< may be empty
  Observer* observer = nullptr;
};

/// One Document on its way along a route. Making it reads the input.
class Run {
 public:
  Run(Document& document, const Route& route, const Surroundings& around);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  /// Whether it has processors left to run, and has not become several documents.
  [[nodiscard]] bool is_paused() const { return status_.get() == &Runner::paused; }
  /// The gathering step that it has paused before, if any.
  [[nodiscard]] const Step* awaited() const { return is_paused() ? runner_.awaited() : nullptr; }
  [[nodiscard]] IngestDocument& document() { return runner_.document(); }
  /// Runs up to the end of the next heavy processor, or the start of the next gathering one.
  void take_turn();
  /// Runs the rest, checks what comes out, and hands that over.
  Outcome complete();

 private:
  template <class Work>
  Status limited(Work&& work);
  Status read();
  void go_on(Runner::Pauses pauses);
  Outcome hand_over(Outcome outcome);
  Outcome each_emitted();
  Outcome finish(Status status);

  Document& document_;
  detail::Access::DocumentState& state_;
  const Limits& limits_;
  const Sink& sink_;
  Status read_;
  Status status_{read_ ? &Runner::paused : nullptr};
  Runner runner_;
};

/// Takes a Document along all of a route.
Outcome run_document(Document& document, const Route& route, const Surroundings& around);

}  // namespace sluice
