#include "cli/run/delivery.hpp"

#include "cli/file.hpp"

namespace sluice::cli {

Delivery::Delivery(const ClusterOptions& cluster, const std::string& letter_file, const Settings& settings,
                   Console& console)
    : letters_(letter_file, settings, console) {
  if (cluster.url.empty()) return;
  // Where standard error is the list of failures, nothing else may get into it.
  const bool takes_notes = console.is_terminal() || !letter_file.empty();
  cluster_.emplace(
      cluster, [this](const Cluster::Receipt& receipt) { take_receipt(receipt); },
      [&console, takes_notes](std::string_view note) {
        if (takes_notes) console.show_note(note);
      });
}

void Delivery::take(Batch& batch) {
  Results& results = batch.results;
  if (!cluster_) write_output(results.output);
  counts_.written += results.written;
  counts_.dropped += results.dropped;
  for (Results::Failed& failed : results.failures) {
    DeadLetter letter = batch.letter(failed.record);
    letter.failure = std::move(failed.failure);
    letter.failed_documents = failed.documents;
    counts_.failed += failed.documents;
    letters_.post(letter);
  }
  letters_.flush();
  if (cluster_) send(batch);
  if (batch.idle) flush();
  results.clear();
}

void Delivery::flush() {
  if (cluster_) cluster_->flush();
  letters_.sync();
}

void Delivery::send(const Batch& batch) {
  const std::string_view output = batch.results.output;
  std::shared_ptr<DeadLetter> letter;
  Results::Item previous{};
  for (const Results::Item& item : batch.results.items) {
    if (!letter || item.record != previous.record)
      letter = std::make_shared<DeadLetter>(batch.letter(item.record));
    cluster_->add(output.substr(previous.end, item.end - previous.end), letter);
    previous = item;
  }
  if (cluster_->overdue()) cluster_->flush();
}

void Delivery::take_receipt(const Cluster::Receipt& receipt) {
  counts_.written += receipt.stored;
  counts_.failed += receipt.rejected;
  for (const std::shared_ptr<DeadLetter>& letter : receipt.letters) letters_.post(*letter);
  letters_.flush();
}

}  // namespace sluice::cli
