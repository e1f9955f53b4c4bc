#include <array>

#include "processors/built_in.hpp"
#include "processors/fields/merging.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

/// Turns a document of a failure store back into the one that failed. The rest stays in
/// `_ingest.pre_recovery`.
class RecoverFailureDocument final : public Processor {
 public:
  explicit RecoverFailureDocument(Options& options)
      : document_(options.path("document")),
        source_(options.path("document.source")),
        error_(options.path("error")),
        metadata_{options.path("_index"), options.path("_routing"), options.path("_id")} {}

  Status apply(IngestDocument& doc) const override {
    for (const Path* required : {&document_, &source_, &error_}) {
      if (doc.find(*required) == nullptr)
        return doc.fail("failure store document has unexpected structure, missing required [{}] field",
                        required->text());
    }
    const Value envelope = *doc.find(document_);
    const Value original = *doc.find(source_);
    if (!envelope.is_map()) return doc.wrong_type(document_, envelope, "java.util.Map");
    if (!original.is_map()) return doc.wrong_type(source_, original, "java.util.Map");

    envelope.as_map().erase("source");
    Map* wrapping = Map::make(doc.arena());
    for (Map::Entry& entry : doc.source()) {
      wrapping->add(entry.key, entry.value);
      if (!metadata::is_key(entry.key)) doc.source().erase(entry);
    }
    doc.ingest().set("pre_recovery", wrapping);

    for (const Path& field : metadata_) {
      const Value value = envelope.as_map().get(field.text().substr(1));
      if (const Status written = value.is_null() ? Status{} : doc.set(field, value); !written) return written;
    }
    return merge_into_source(doc, original.as_map(), false);
  }

 private:
  Path document_;
  Path source_;
  Path error_;
  std::array<Path, 3> metadata_;
};

}  // namespace

ProcessorPtr make_recover_failure_document(Options& options) {
  return std::make_unique<RecoverFailureDocument>(options);
}

}  // namespace sluice
