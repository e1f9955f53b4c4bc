#include "cli/run/cluster.hpp"

#include <format>
#include <thread>
#include <utility>

#include "cli/file.hpp"
#include "cli/run/back_off.hpp"
#include "cli/run/interrupt.hpp"

namespace sluice::cli {
namespace {

using namespace std::chrono_literals;
using Fault = Connection::Answer::Fault;

constexpr std::size_t largest_request = 5 * Limits::mebibyte;
/// A server that has never answered is more likely a wrong URL than a restart.
constexpr std::chrono::seconds patience_with_strangers = 10s;
constexpr int conflict = 409;
constexpr int too_large = 413;

std::string in_words(const BulkStatus& status) {
  if (status.status == 0) return status.reason;
  return std::format("status {}{}{}", status.status, status.reason.empty() ? "" : ": ", status.reason);
}

/// The cluster refuses a whole request for one bad id, version or routing.
bool is_some_documents_fault(const BulkStatus& refusal) {
  return refusal.status == too_large || refusal.type == "action_request_validation_exception" ||
         (refusal.type == "illegal_argument_exception" && !refusal.reason.starts_with("request ["));
}

void sleep_unless_interrupted(BackOff::Duration left) {
  for (constexpr BackOff::Duration nap = 100ms; left > 0ms && !interrupted(); left -= nap)
    std::this_thread::sleep_for(std::min(left, nap));
}

std::unique_ptr<Connection> connect(const ClusterOptions& options) {
  // Opening the file here names the cause if it cannot be read.
  const std::string& file = options.authorities_file;
  return load_http_module().connect(options.url, file.empty() ? file : InputFile(file).name());
}

}  // namespace

Cluster::Cluster(const ClusterOptions& options, std::function<void(const Receipt&)> take_receipt,
                 std::function<void(std::string_view)> note)
    : options_(options),
      connection_(connect(options)),
      take_receipt_(std::move(take_receipt)),
      note_(std::move(note)) {}

void Cluster::add(std::string_view lines, std::shared_ptr<DeadLetter> letter) {
  if (text_.size() + lines.size() > largest_request || original_bytes_ > largest_request) flush();
  if (items_.empty()) oldest_ = Clock::now();
  if (items_.empty() || items_.back().letter != letter) original_bytes_ += letter->original.size();
  items_.push_back({text_.size(), lines.size(), std::move(letter)});
  text_ += lines;
  if (items_.size() >= options_.batch_documents) flush();
}

bool Cluster::overdue() const { return !items_.empty() && Clock::now() - oldest_ > 1s; }

void Cluster::flush() {
  if (items_.empty()) return;
  Items items;
  for (Item& item : items_) items.push_back(&item);
  send(std::move(items));
  items_.clear();
  text_.clear();
  original_bytes_ = 0;
  take_receipt_(std::exchange(receipt_, {}));
}

void Cluster::send(Items items) {
  for (BackOff back_off; !failure_;) {
    const Connection::Answer answer = post(items);
    const Next next = take_answer(items, answer);
    if (items.empty()) return;
    if (next == Next::halve) {
      if (items.size() == 1) break;
      const auto middle = items.begin() + std::ssize(items) / 2;
      send({items.begin(), middle});
      return send({middle, items.end()});
    }
    const std::chrono::seconds allowed(options_.retry_seconds);
    const auto pause = back_off.next(has_answered_ ? allowed : std::min(allowed, patience_with_strangers),
                                     answer.retry_after);
    const std::string trouble = connection_->origin() + ": " + in_words(items.front()->last);
    if (next == Next::retry_items && !pause) break;
    if (next == Next::give_up || !pause || interrupted()) {
      failure_ = trouble;
      break;
    }
    if (*pause >= 1s) note_(std::format("{}; trying again in {} s", trouble, *pause / 1s));
    sleep_unless_interrupted(*pause);
  }
  for (const Item* item : items) reject(*item);
}

Connection::Answer Cluster::post(const Items& items) {
  if (items.size() == items_.size()) return connection_->post(text_);
  std::string body;
  for (const Item* item : items) body.append(text_, item->start, item->size);
  return connection_->post(body);
}

/// Leaves the items that are still open, each with the reason.
Cluster::Next Cluster::take_answer(Items& items, const Connection::Answer& answer) {
  BulkStatus refusal{.status = answer.status};
  if (answer.fault != Fault::none) {
    refusal.reason = answer.body;
  } else if (!refusal.succeeded()) {
    refusal = read_bulk_refusal(answer.status, answer.body);
  } else if (settle(items, answer.body)) {
    has_answered_ = true;
    return Next::retry_items;
  } else {
    refusal.reason = "the answer is not that of _bulk to this request";
  }
  has_answered_ = has_answered_ || answer.fault == Fault::none;
  for (Item* item : items) note_try(*item, refusal, answer.fault != Fault::not_sent);
  if (answer.fault != Fault::none)
    return answer.fault == Fault::untrusted ? Next::give_up : Next::retry_request;
  if (refusal.transient()) return Next::retry_request;
  return is_some_documents_fault(refusal) ? Next::halve : Next::give_up;
}

/// False for a response that does not answer for each item.
bool Cluster::settle(Items& items, std::string_view response) {
  std::vector<BulkStatus> statuses;
  try {
    statuses = read_bulk_items(response);
  } catch (const std::invalid_argument&) {
    return false;
  }
  if (statuses.size() != items.size()) return false;
  Items open;
  for (std::size_t index = 0; index < items.size(); ++index) {
    Item& item = *items[index];
    const BulkStatus& status = statuses[index];
    if (status.succeeded() || (status.status == conflict && item.in_doubt)) {
      ++receipt_.stored;
      continue;
    }
    note_try(item, status, true);
    if (status.transient()) {
      open.push_back(&item);
    } else {
      reject(item);
    }
  }
  items = std::move(open);
  return true;
}

void Cluster::note_try(Item& item, const BulkStatus& status, bool was_sent) const {
  item.last = {status.status, connection_->without_secrets(status.type),
               connection_->without_secrets(status.reason)};
  const bool surely_refused = status.status >= 400 && status.status < 500;
  item.in_doubt = item.in_doubt || (was_sent && !surely_refused);
}

void Cluster::reject(const Item& item) {
  ++receipt_.rejected;
  DeadLetter& letter = *item.letter;
  if (!letter.failure.message.empty()) {
    ++letter.failed_documents;
    return;
  }
  letter.failure = {.type = item.last.type,
                    .message = failure_ ? "not delivered to " + *failure_
                                        : "rejected by the cluster with " + in_words(item.last)};
  receipt_.letters.push_back(item.letter);
}

}  // namespace sluice::cli
