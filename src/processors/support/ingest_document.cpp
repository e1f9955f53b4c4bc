#include "processors/support/ingest_document.hpp"

#include "datetime/timestamp.hpp"
#include "processors/support/metadata.hpp"
#include "sluice/settings.hpp"

namespace sluice {

IngestDocument::IngestDocument(Map& source, const Settings& settings, Runner& runner)
    : source_(&source), settings_(&settings), limits_(&settings.limits), runner_(&runner) {}

IngestDocument::Time IngestDocument::now() {
  if (!now_) now_ = settings_->clock();
  return *now_;
}

void IngestDocument::work(std::size_t units) {
  constexpr std::size_t units_in_a_run = 256;
  spend(units / units_in_a_run);
  if (runs_ > limits_->processor_runs) {
    throw LimitExceeded("document's values are read too often for [" +
                        std::to_string(limits_->processor_runs) + "] processor runs (limit processor_runs)");
  }
}

Status IngestDocument::wrong_type(const Path& path, Value value, std::string_view wanted) const {
  return fail("field [{}] of type [{}] cannot be cast to [{}]", path.text(), java::class_name(value), wanted);
}

Map& IngestDocument::make_ingest() {
  ingest_ = Map::make(arena(), 8);
  ingest_->add("timestamp", datetime::make_timestamp(arena(), now()));
  enter_pipeline(pipeline_, access_);
  return *ingest_;
}

Status IngestDocument::set_metadata(const Path& path, Value value) {
  const Status allowed = metadata::check(arena(), path.segments().front().key.text(), value);
  return allowed ? path.set(source(), value) : allowed;
}

void IngestDocument::enter_pipeline(Value name, Access access) {
  pipeline_ = name;
  access_ = access;
  if (ingest_ == nullptr) return;
  if (name.is_null()) {
    ingest_->erase("pipeline");
  } else {
    ingest_->set("pipeline", name);
  }
}

}  // namespace sluice
