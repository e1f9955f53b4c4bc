#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/http.hpp"
#include "sluice/bulk.hpp"
#include "sluice/dead_letter.hpp"

namespace sluice::cli {

struct ClusterOptions {
  std::string url;
  std::string authorities_file;
  std::size_t batch_documents = 5000;
  std::size_t retry_seconds = 120;
};

/// Sends documents in bounded requests, one at a time, until each is stored or rejected.
class Cluster {
 public:
  /// What one request came to.
  struct Receipt {
    std::size_t stored = 0;
    std::size_t rejected = 0;
    /// One for each record that has a rejected document.
    std::vector<std::shared_ptr<DeadLetter>> letters;
  };

  Cluster(const ClusterOptions& options, std::function<void(const Receipt&)> take_receipt,
          std::function<void(std::string_view)> note);

  [[nodiscard]] bool url_may_name_index() const { return connection_->has_path(); }
  /// Why it has given up, if it has. From then on it rejects all.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  /// Takes a document's two lines. The documents of one record share a letter.
  void add(std::string_view lines, std::shared_ptr<DeadLetter> letter);
  /// Whether a document has waited long for others to fill its request.
  [[nodiscard]] bool overdue() const;
  void flush();

 private:
  using Clock = std::chrono::steady_clock;

  struct Item {
    std::size_t start;
    std::size_t size;
    std::shared_ptr<DeadLetter> letter;
    /// An earlier try may have stored it.
    bool in_doubt = false;
    BulkStatus last{};
  };

  using Items = std::vector<Item*>;

  /// What to do after one try.
  enum class Next { retry_items, retry_request, halve, give_up };

  void send(Items items);
  Connection::Answer post(const Items& items);
  Next take_answer(Items& items, const Connection::Answer& answer);
  bool settle(Items& items, std::string_view response);
  void note_try(Item& item, const BulkStatus& status, bool was_sent) const;
  void reject(const Item& item);

  ClusterOptions options_;
  std::unique_ptr<Connection> connection_;
  std::function<void(const Receipt&)> take_receipt_;
  std::function<void(std::string_view)> note_;
  bool has_answered_ = false;
  std::optional<std::string> failure_;

  std::string text_;
  std::vector<Item> items_;
  std::size_t original_bytes_ = 0;
  Clock::time_point oldest_;
  Receipt receipt_;
};

}  // namespace sluice::cli
