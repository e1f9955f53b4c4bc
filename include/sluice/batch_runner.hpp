#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "sluice/pipeline.hpp"

namespace sluice {

/// The fastest way to run many documents on one thread. It takes a few through the pipeline side by side, so
/// that each processor's code is fetched once for all of them, and it reuses their memory.
class SLUICE_API BatchRunner {
 public:
  /// Fills the document with the input of that number.
  using Fill = std::function<void(std::size_t number, Document& document)>;
  /// As a Sink, with the number of the input that the document comes from.
  using Take = std::function<void(std::size_t number, const Document& document, const Outcome& outcome)>;

  /// With an observer, which must outlive it, documents run one after another.
  explicit BatchRunner(Pipeline pipeline, Observer* observer = nullptr);

  /// Runs the inputs from zero up to `count`. Both functions are called in their order, `fill` a little
  /// ahead. An exception from either ends the run, and no input after the last that was taken has a result.
  void run(std::size_t count, const Fill& fill, const Take& take);

 private:
  Pipeline pipeline_;
  Observer* observer_;
  std::vector<Document> documents_;
};

}  // namespace sluice
