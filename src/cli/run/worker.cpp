#include "cli/run/worker.hpp"

#include <algorithm>
#include <format>
#include <random>
#include <utility>

#include "cli/run/pretty.hpp"

namespace sluice::cli {
namespace {

std::string random_prefix() {
  std::random_device random;
  return std::format("{:08x}{:08x}{:04x}", random(), random(), random() & 0xFFFFU);
}

}  // namespace

Worker::Worker(const Pipeline& pipeline, const OutputForm& form, std::size_t largest_record,
               Observer* observer)
    : runner_(pipeline, observer),
      form_(form),
      largest_record_(largest_record),
      id_prefix_(form.adds_ids ? random_prefix() : "") {}

void Worker::run(Batch& batch, const std::function<void()>& hand_on) {
  batch_ = &batch;
  const std::vector<Record>& records = batch.input.records;
  for (auto next = records.begin(); next != records.end(); ++next) {
    const auto fragment = std::ranges::find(next, records.end(), Record::Format::fragment, &Record::format);
    run_records(static_cast<std::size_t>(next - records.begin()), static_cast<std::size_t>(fragment - next),
                hand_on);
    next = fragment;
    if (next == records.end()) break;
    start_record(static_cast<std::size_t>(next - records.begin()), hand_on);
    fail(fragment_failure());
  }
}

void Worker::run_records(std::size_t first, std::size_t count, const std::function<void()>& hand_on) {
  runner_.run(
      count,
      [&](std::size_t number, Document& document) {
        batch_->input.records[first + number].fill(document);
        if (form_.metadata) document.set_metadata(*form_.metadata);
      },
      [&](std::size_t number, const Document& document, const Outcome& outcome) {
        start_record(first + number, hand_on);
        take(document, outcome);
      });
}

/// All that one record becomes is handed on together.
void Worker::start_record(std::size_t record, const std::function<void()>& hand_on) {
  if (std::exchange(record_, record) != record && batch_->results.large()) hand_on();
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
  with_id.id = std::format("{}{:08x}", id_prefix_, ids_given_++);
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
              std::format("this is part of a document that is larger than [{}] bytes (limit document_size)",
                          largest_record_)};
}

}  // namespace sluice::cli
