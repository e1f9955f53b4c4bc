#include "cli/run/worker.hpp"

#include <fmt/format.h>

#include <random>

#include "cli/run/pretty.hpp"

namespace sluice::cli {
namespace {

std::string random_prefix() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:04x}", random(), random(), random() & 0xFFFFU);
}

}  // namespace

Worker::Worker(const Pipeline& pipeline, const OutputForm& form, std::size_t largest_record,
               Observer* observer)
    : pipeline_(pipeline),
      form_(form),
      largest_record_(largest_record),
      observer_(observer),
      sink_([this](const Document& document, const Outcome& outcome) { take(document, outcome); }),
      id_prefix_(form.adds_ids ? random_prefix() : "") {}

void Worker::run(Batch& batch, const std::function<void()>& hand_on) {
  batch_ = &batch;
  for (record_ = 0; record_ < batch.input.records.size(); ++record_) {
    run_record(batch.input.records[record_]);
    if (batch.results.large()) hand_on();
  }
}

void Worker::run_record(const Record& record) {
  if (record.format == Record::Format::fragment) return fail(fragment_failure());
  record.fill(document_);
  if (form_.metadata) document_.set_metadata(*form_.metadata);
  if (observer_ != nullptr) {
    pipeline_.run(document_, *observer_, sink_);
  } else {
    pipeline_.run(document_, sink_);
  }
}

void Worker::take(const Document& document, const Outcome& outcome) {
  Results& results = batch_->results;
  if (outcome.failed()) return fail(outcome.failure());
  if (outcome.dropped()) {
    ++results.dropped;
    return;
  }
  if (form_.requires_index && !outcome.metadata().index) {
    return fail({.type = "action_request_validation_exception",
                 .message = "the document has no index: set _index in the pipeline, or give --index"});
  }
  switch (form_.layout) {
    case OutputForm::Layout::lines: results.output.append(document.json()) += '\n'; break;
    case OutputForm::Layout::pretty: append_pretty(results.output, document.json()); break;
    case OutputForm::Layout::bulk: write_bulk(document, outcome.metadata()); break;
    case OutputForm::Layout::cluster:
      write_bulk(document, outcome.metadata());
      results.items.push_back({record_, results.output.size()});
      return;  // it counts as written once the cluster says so
  }
  ++results.written;
}

void Worker::write_bulk(const Document& document, const Metadata& metadata) {
  std::string& output = batch_->results.output;
  if (metadata.id || !form_.adds_ids) return append_bulk(output, metadata, document.json(), form_.action);
  Metadata with_id = metadata;
  with_id.id = fmt::format("{}{:08x}", id_prefix_, ids_given_++);
  append_bulk(output, with_id, document.json(), form_.action.value_or(BulkAction::create));
}

/// A record has one letter, however many of its documents fail, so that a replay runs it once.
void Worker::fail(Failure failure) {
  std::vector<Results::Failed>& failures = batch_->results.failures;
  if (!failures.empty() && failures.back().record == record_) {
    ++failures.back().documents;
  } else {
    failures.push_back({record_, std::move(failure)});
  }
}

Failure Worker::fragment_failure() const {
  if (!batch_->letters.empty()) return batch_->letters[record_].failure;
  return {.type = "size_limit_exceeded_exception",
          .message =
              fmt::format("this is part of a document that is larger than [{}] bytes (limit document_size)",
                          largest_record_)};
}

}  // namespace sluice::cli
