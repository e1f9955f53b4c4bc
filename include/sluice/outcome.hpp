#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "sluice/export.hpp"

namespace sluice {

/// Where and how a document is to be stored. A pipeline sees these as `_index`, `_id` and so on.
struct Metadata {
  std::optional<std::string> index{};
  std::optional<std::string> id{};
  std::optional<std::string> routing{};
  std::optional<std::int64_t> version{};
  std::optional<std::string> version_type{};
  std::optional<std::int64_t> if_seq_no{};
  std::optional<std::int64_t> if_primary_term{};
  std::map<std::string, std::string> dynamic_templates{};

  friend bool operator==(const Metadata&, const Metadata&) = default;
};

/// Why a document failed.
struct Failure {
  /// Elasticsearch's error type: "illegal_argument_exception".
  std::string type{};
  /// Elasticsearch's reason. A script's is followed by its cause, its line and a caret.
  std::string message{};
  /// The innermost cause's reason, which a handler sees as `_ingest.on_failure_message`.
  std::string root_cause{};
  /// Elasticsearch's whole error object, with `caused_by`, as JSON.
  std::string json{};

  /// The processor that failed. All are empty if the input itself is at fault.
  std::string processor{};
  std::string tag{};
  std::string pipeline{};
  std::string place{};
};

/// What became of a document. It owns all that it gives, so it outlives the document and the pipeline.
class SLUICE_API Outcome {
 public:
  enum class State { ok, dropped, failed };

  Outcome() = default;
  explicit Outcome(State state) : state_(state) {}
  Outcome(State state, Metadata metadata, Failure failure = {});

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool ok() const { return state_ == State::ok; }
  [[nodiscard]] bool dropped() const { return state_ == State::dropped; }
  [[nodiscard]] bool failed() const { return state_ == State::failed; }

  /// Empty unless it failed.
  [[nodiscard]] const std::string& message() const { return failure().message; }
  [[nodiscard]] const Failure& failure() const;
  /// As the pipeline left it.
  [[nodiscard]] const Metadata& metadata() const;

 private:
  struct Details;

  State state_ = State::ok;
  std::shared_ptr<const Details> details_;
};

}  // namespace sluice
