// The processors that end a run: drop, terminate and fail.
#include "processors/built_in.hpp"

namespace sluice {
namespace {

class Stop final : public Processor {
 public:
  explicit Stop(const Error& signal) : signal_(&signal) {}

  Status apply(IngestDocument& /*doc*/) const override { return signal_; }

 private:
  Status signal_;
};

class Fail final : public Processor {
 public:
  explicit Fail(Options& options) : message_(options.required<mustache::Template>("message")) {}

  Status apply(IngestDocument& doc) const override {
    static constexpr ErrorType type{"org.elasticsearch.ingest.common.FailProcessorException",
                                    &errors::runtime};
    const Result<std::string_view> message = doc.render(message_);
    return message ? fail(doc.arena(), type, "{}", *message) : message.error();
  }

 private:
  mustache::Template message_;
};

}  // namespace

ProcessorPtr make_drop(Options& /*options*/) { return std::make_unique<Stop>(flow::drop); }
ProcessorPtr make_terminate(Options& /*options*/) { return std::make_unique<Stop>(flow::terminate); }
ProcessorPtr make_fail(Options& options) { return std::make_unique<Fail>(options); }

}  // namespace sluice
