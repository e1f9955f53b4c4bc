#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "document/screen.hpp"
#include "processors/support/ingest_document.hpp"
#include "processors/support/options.hpp"
#include "sluice/mismatch.hpp"

namespace sluice {

/// What one processor does, less `if`, `ignore_failure` and `on_failure`, which the pipeline adds.
/// It is immutable, and runs on many threads at once.
class Processor {
 public:
  virtual ~Processor() = default;

  virtual Status apply(IngestDocument& doc) const = 0;

  /// For Pace::gathering: these documents are likely to be given to apply next. It changes no result.
  virtual void expect(std::span<IngestDocument* const> /*documents*/) const {}

  /// After apply has failed on this document: how far each of its patterns got. Only a trace asks.
  virtual std::vector<Mismatch> explain(IngestDocument& /*doc*/) const { return {}; }
  /// What a coverage report counts apart, such as grok's patterns. See IngestDocument::report_alternative.
  [[nodiscard]] virtual std::vector<std::string_view> alternatives() const { return {}; }
  /// A field without which apply succeeds and does nothing, if there is one. Most processors of a long
  /// pipeline are skipped for this reason, and the run loop then need not call them.
  [[nodiscard]] virtual const Path* skipped_without() const { return nullptr; }
  /// The same in general: probes that lead to `idle` only where apply would succeed and do nothing.
  virtual const Probe* screen(ScreenBuilder& builder, const Probe* idle, const Probe* busy) const {
    const Path* needed = skipped_without();
    return needed != nullptr ? builder.existence(*needed, idle, busy) : busy;
  }
};

using ProcessorPtr = std::unique_ptr<const Processor>;

/// A processor's `if`.
class Condition {
 public:
  virtual ~Condition() = default;
  virtual Result<bool> test(IngestDocument& doc) const = 0;
  /// Probes that lead to `holds` or `fails` where they can tell what test gives.
  virtual const Probe* screen(ScreenBuilder& builder, const Probe* holds, const Probe* fails) const = 0;
};

/// How the documents of a batch take turns at a processor. See Lockstep.
enum class Pace : std::uint8_t {
  light,      ///< each goes straight on
  heavy,      ///< it runs a lot of code of its own, so all go through it before any goes on
  gathering,  ///< it mostly waits for memory, so it is first told of all that have come to it
};

/// A row of the table of built-in processors.
struct ProcessorType {
  std::string_view name;
  ProcessorPtr (*make)(Options& options);
  Pace pace = Pace::heavy;
};

/// What a processor returns to steer the run. No handler sees these.
namespace flow {

inline constexpr Error drop{};       ///< discards the document
inline constexpr Error terminate{};  ///< ends the current pipeline
inline constexpr Error reroute{};    ///< ends the current pipeline and its callers
inline constexpr Error emit{};       ///< the document has become several

[[nodiscard]] constexpr bool is_failure(Status status) { return !status && status.get()->type != nullptr; }

}  // namespace flow
}  // namespace sluice
