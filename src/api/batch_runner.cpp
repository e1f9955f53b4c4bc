#include "sluice/batch_runner.hpp"

#include "api/lockstep.hpp"

namespace sluice {
namespace {

/// Larger inputs would crowd one another out of the processor's cache.
constexpr std::size_t most_bytes_together = std::size_t{32} << 10U;

}  // namespace

BatchRunner::BatchRunner(Pipeline pipeline, Observer* observer)
    : pipeline_(std::move(pipeline)),
      observer_(observer),
      documents_(observer == nullptr ? Lockstep::most_documents(pipeline_) : 1) {}

void BatchRunner::run(std::size_t count, const Fill& fill, const Take& take) {
  std::size_t first = 0;
  const Sink sink = [&](const Document& document, const Outcome& outcome) {
    take(first + static_cast<std::size_t>(&document - documents_.data()), document, outcome);
  };
  for (std::size_t size = 0; first < count; first += std::exchange(size, 0)) {
    for (std::size_t bytes = 0;
         size < documents_.size() && first + size < count && bytes < most_bytes_together; ++size) {
      fill(first + size, documents_[size]);
      bytes += detail::Access::state(documents_[size]).input_size;
    }
    if (observer_ != nullptr) {
      pipeline_.run(documents_.front(), *observer_, sink);
    } else {
      Lockstep::run(pipeline_, std::span(documents_).first(size), sink, Lockstep::Afterwards::free_if_large);
    }
  }
}

}  // namespace sluice
