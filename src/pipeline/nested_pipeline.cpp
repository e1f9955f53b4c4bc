#include "pipeline/compiler.hpp"
#include "pipeline/registry.hpp"
#include "pipeline/runner.hpp"

namespace sluice {
namespace {

/// The `pipeline` processor. The name is looked up for each document, so a missing one fails only when it is
/// reached.
class NestedPipeline final : public Processor {
 public:
  NestedPipeline(Options& options, Compiler& compiler)
      : name_(options.required<mustache::Template>("name")),
        literal_name_(Key::interned(name_.text())),
        ignore_missing_(options.get_or("ignore_missing_pipeline", false)) {
    if (name_.is_literal())
      compiler.note_call({std::string(name_.text()), options.required("name").place(), ignore_missing_});
  }

  Status apply(IngestDocument& doc) const override {
    const Result<std::string_view> name = doc.render(name_);
    if (!name) return name.error();
    const CompiledPipeline* pipeline =
        doc.runner().catalog().find(name_.is_literal() ? literal_name_ : Key(*name));
    if (pipeline != nullptr) return doc.runner().call(*pipeline);
    if (ignore_missing_) return {};
    return fail(doc.arena(), errors::illegal_state,
                "Pipeline processor configured for non-existent pipeline [{}]", *name);
  }

 private:
  mustache::Template name_;
  Key literal_name_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_nested_pipeline(Options& options, Compiler& compiler) {
  return std::make_unique<NestedPipeline>(options, compiler);
}

}  // namespace sluice
