#pragma once

#include <cstdint>
#include <span>

#include "api/access.hpp"
#include "sluice/pipeline.hpp"

namespace sluice {

/// Runs several documents by turns, each up to the end of its next heavy processor.
///
/// One document's way through a pipeline is more code than a processor keeps decoded, and so runs at the
/// decoder's pace. By turns, all but the first find each processor's code ready. And a processor that
/// waits for memory can wait for all documents at once.
struct Lockstep {
  enum class Afterwards : std::uint8_t { keep, free_if_large };

  /// One, where the order in which processors run could show: to the host's own, or in timings.
  static std::size_t most_documents(const Pipeline& pipeline);

  /// The sink gets the results in the documents' order.
  static void run(const Pipeline& pipeline, std::span<Document> documents, const Sink& sink,
                  Afterwards afterwards);
};

}  // namespace sluice
