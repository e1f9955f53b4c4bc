#include "processors/support/ingest_document.hpp"

#include <array>

#include "datetime/timestamp.hpp"
#include "processors/support/metadata.hpp"
#include "sluice/settings.hpp"

namespace sluice {
namespace {

struct IngestKeys {
  Key timestamp = Key::interned("timestamp");
  Key pipeline = Key::interned("pipeline");
  std::array<Key, 4> failure{Key::interned("on_failure_message"), Key::interned("on_failure_processor_type"),
                             Key::interned("on_failure_processor_tag"), Key::interned("on_failure_pipeline")};
};

const IngestKeys& ingest_keys() {
  static const IngestKeys keys;
  return keys;
}

}  // namespace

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
  ingest_->add(ingest_keys().timestamp, {});
  show_pipeline();
  return *ingest_;
}

void IngestDocument::add_timestamp() {
  bare_ingest().set(ingest_keys().timestamp, datetime::make_timestamp(arena(), now()));
  has_timestamp_ = true;
}

Map& IngestDocument::ingest_for(const Path& path) {
  const Key& first = path.segments().front().key;
  if (first == ingest_keys().timestamp) return ingest();
  return first.text().starts_with("on_failure_") ? untimed_ingest() : bare_ingest();
}

Status IngestDocument::set_metadata(const Path& path, Value value) {
  const Status allowed = metadata::check(arena(), path.segments().front().key.text(), value);
  return allowed ? path.set(source(), value) : allowed;
}

void IngestDocument::show_failure() {
  const std::array<Key, 4>& keys = ingest_keys().failure;
  owes_failure_ = false;
  Map& ingest = bare_ingest();
  if (handled_ == nullptr) {
    for (const Key& key : keys) ingest.erase(key);
    return;
  }
  const std::array<Value, 4> values{handled_->error->root_cause().message(arena()), handled_->processor_type,
                                    handled_->tag.empty() ? Value{} : handled_->tag, handled_->pipeline};
  for (std::size_t field = 0; field < keys.size(); ++field) ingest.set(keys[field], values[field]);
}

void IngestDocument::show_pipeline() {
  if (pipeline_.is_null()) {
    ingest_->erase(ingest_keys().pipeline);
  } else {
    ingest_->set(ingest_keys().pipeline, pipeline_);
  }
}

}  // namespace sluice
