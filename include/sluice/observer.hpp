#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sluice/document.hpp"
#include "sluice/mismatch.hpp"

namespace sluice {

/// One processor of a compiled pipeline. Its address identifies it for as long as that pipeline lives.
struct StepInfo {
  std::string pipeline{};
  /// "processors[3].grok.on_failure[0].set"
  std::string place{};
  std::string type{};
  std::string tag{};
  std::string description{};
  /// The source of its `if`, or empty.
  std::string condition{};
  /// What coverage counts apart: grok's patterns.
  std::vector<std::string> alternatives{};
};

struct StepResult {
  enum class Status { success, skipped, error, error_ignored, dropped };

  Status status = Status::success;
  /// What its `if` gave. Nothing if it has none, or if that failed.
  std::optional<bool> condition{};
  std::optional<Failure> failure{};
  /// Which of StepInfo::alternatives applied.
  std::optional<std::size_t> alternative{};
  /// For a failed grok or dissect, if the observer wants them.
  std::vector<Mismatch> mismatches{};
};

/// Watches a run, on the running thread. Verbose simulation is one.
///
/// The processors inside a `pipeline` or a `foreach` come between its before and its after. A processor's own
/// `on_failure` handlers come after its after. Passing a limit ends a run with no further call, and so
/// does an exception from an observer; both fail the document.
class SLUICE_API Observer {
 public:
  virtual ~Observer() = default;

  virtual void before(const StepInfo& /*step*/, const Document& /*document*/) {}
  virtual void after(const StepInfo& step, const StepResult& result, const Document& document) = 0;
  /// Finding them is slow.
  [[nodiscard]] virtual bool wants_mismatches() const { return false; }
};

}  // namespace sluice
