#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "document/path.hpp"
#include "mustache/template.hpp"
#include "sluice/limits.hpp"

namespace sluice {

class Runner;
struct Settings;

/// A document as processors see it during one run. Failures carry Elasticsearch's messages.
///
/// As in Elasticsearch, metadata such as `_id` lies in the top map beside the source's fields, and `_ingest`
/// is a map of its own. A value that is set is not copied: use deep_copy for one that would be reachable
/// twice.
class IngestDocument {
 public:
  using Time = std::chrono::system_clock::time_point;

  IngestDocument(Map& source, const Settings& settings, Runner& runner);

  [[nodiscard]] Arena& arena() const { return source_->arena(); }
  [[nodiscard]] Map& source() const { return *source_; }
  /// Built on first use, since few pipelines read it.
  [[nodiscard]] Map& ingest() {
    if (!has_timestamp_) add_timestamp();
    return untimed_ingest();
  }
  /// The same, for a use that cannot see `timestamp`, which saves asking the clock.
  [[nodiscard]] Map& untimed_ingest() {
    if (owes_failure_) show_failure();
    return bare_ingest();
  }
  /// The same throughout the run.
  [[nodiscard]] Time now();
  [[nodiscard]] const Limits& limits() const { return *limits_; }

  /// The field, which may be assigned to; null if it is missing.
  [[nodiscard]] Value* find(const Path& path) {
    Value* value = path.find(root(path));
    if (value != nullptr) count_text(value->as_string().size());
    return value;
  }
  /// Why find gave null.
  Status missing(const Path& path) { return path.why_missing(root(path)); }
  Result<Value> get(const Path& path) {
    const Value* value = find(path);
    return value != nullptr ? Result<Value>(*value) : missing(path);
  }
  /// A string or null. With `ignore_missing`, a missing field is null too.
  [[gnu::always_inline]] Result<Value> get_string(const Path& path, bool ignore_missing = false) {
    const Value* value = find(path);
    if (value == nullptr) return ignore_missing ? Result<Value>(Value{}) : missing(path);
    return value->is_string() || value->is_null() ? Result<Value>(*value)
                                                  : wrong_type(path, *value, "java.lang.String");
  }
  /// "field [a] of type [x] cannot be cast to [wanted]"
  Status wrong_type(const Path& path, Value value, std::string_view wanted) const;

  Status set(const Path& path, Value value) {
    return path.may_be_metadata() ? set_metadata(path, value) : path.set(root(path), value);
  }
  /// Removes the field and returns it; nothing if it is missing.
  std::optional<Value> take(const Path& path) { return path.take(root(path)); }
  /// Fails if it is missing.
  Status remove(const Path& path) { return take(path) ? Status{} : path.why_not_removed(root(path)); }

  /// For a name that only this document gives. The running pipeline's `field_access_pattern` applies.
  Result<Path> parse_path(std::string_view text) const { return Path::parse(arena(), text, access_); }
  Result<std::string_view> render(const mustache::Template& text) {
    if (text.is_literal()) return text.text();
    const mustache::Scope scope{source(),
                                !text.reads_ingest()     ? nullptr
                                : text.reads_timestamp() ? &ingest()
                                                         : &untimed_ingest(),
                                limits().template_output};
    const Result<std::string_view> rendered = text.render(scope);
    count_text(4 * scope.steps + (rendered ? rendered->size() : scope.output_limit));
    return rendered;
  }

  /// An IllegalArgumentException, the usual failure of a processor.
  template <class... Arguments>
  Status fail(std::string_view format, const Arguments&... arguments) const {
    return sluice::fail(arena(), errors::illegal_argument, format, arguments...);
  }

  /// Call before running code that can put anything anywhere. The document is then checked, when the run
  /// ends, for cycles and for values that JSON cannot hold.
  void expect_any_shape() { any_shape_ = true; }
  /// Which of the running processor's alternatives() applied, for coverage.
  void report_alternative(std::size_t index) { alternative_ = index; }

  /// Counts costly work as so many processor runs, so that a loop cannot multiply one limit by another.
  void spend(std::size_t runs) { runs_ += runs; }
  /// The same for work on a large value, in units of about a nanosecond. Past the limit it throws at once.
  void work(std::size_t units);

  /// For the processors that run other processors.
  [[nodiscard]] Runner& runner() const { return *runner_; }

 private:
  friend class Runner;

  Map& root(const Path& path) { return path.in_ingest() ? ingest_for(path) : source(); }
  Map& ingest_for(const Path& path);
  /// A processor is taken to read all of a text that it finds or renders.
  void count_text(std::size_t bytes) {
    constexpr std::size_t longest_uncounted = 512;
    if (bytes > longest_uncounted) [[unlikely]]
      work(4 * bytes);
  }
  /// What a handler sees as `_ingest.on_failure_*`.
  struct Handled {
    const Error* error;
    std::string_view processor_type;
    std::string_view tag;
    std::string_view pipeline;
  };
  /// Null ends the handling. Few handlers look, so nothing is spelled out until one does.
  void handle(const Handled* failure) {
    handled_ = failure;
    owes_failure_ = failure != nullptr || ingest_ != nullptr;
  }
  /// It may lack the timestamp and the failure.
  Map& bare_ingest() { return ingest_ != nullptr ? *ingest_ : make_ingest(); }
  void show_failure();
  Map& make_ingest();
  void add_timestamp();
  Status set_metadata(const Path& path, Value value);
  /// Null leaves all pipelines.
  void enter_pipeline(Value name, Access access) {
    pipeline_ = name;
    access_ = access;
    if (ingest_ != nullptr) show_pipeline();
  }
  void show_pipeline();

  Map* source_;
  Map* ingest_ = nullptr;
  const Handled* handled_ = nullptr;
  const Settings* settings_;
  const Limits* limits_;
  Runner* runner_;
  std::size_t runs_ = 0;
  Value pipeline_;
  std::optional<Time> now_;
  std::optional<std::size_t> alternative_;
  Access access_ = Access::classic;
  bool any_shape_ = false;
  bool has_timestamp_ = false;
  bool owes_failure_ = false;
};

}  // namespace sluice
