#include <algorithm>
#include <tuple>

#include "document/text.hpp"
#include "processors/built_in.hpp"
#include "processors/patterns/grok_options.hpp"
#include "processors/patterns/java_regex.hpp"
#include "processors/patterns/scratch.hpp"

namespace sluice {
namespace {

constexpr ErrorType timeout{"org.elasticsearch.ElasticsearchTimeoutException", &errors::runtime};

struct Secret {
  regex::Span span;
  std::uint32_t pattern;

  [[nodiscard]] std::uint32_t length() const { return span.end - span.begin; }
};

/// Replaces every match of each grok pattern by the name of its first capture.
class Redact final : public Processor {
 public:
  explicit Redact(Options& options)
      : field_(options.required<Path>("field")),
        patterns_(read_patterns(options, read_bank(options, grok::PatternSet::v1))),
        prefix_(options.get_or("prefix", "<")),
        suffix_(options.get_or("suffix", ">")),
        trace_field_(options.path("_ingest._redact._is_redacted")),
        ignore_missing_(options.get_or("ignore_missing", true)),
        trace_redact_(options.get_or("trace_redact", false)) {
    // No licence is needed here.
    options.get_or("skip_if_unlicensed", false);
    for (const grok::Pattern& pattern : patterns_) {
      if (!pattern.fields().empty()) continue;
      options.refuse("patterns", "pattern [" + pattern.text() + "] has no capture to name what it redacts");
    }
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> value = doc.get_string(field_, true);
    if (!value) return value.error();
    if (value->is_null())
      return ignore_missing_ ? Status{} : doc.fail("field [{}] is null or missing", field_.text());

    const std::string_view text = value->as_string();
    Scratch<std::vector<Secret>> secrets;
    SearchBudget budget(doc);
    if (!find_secrets(text, budget, *secrets)) {
      return fail(doc.arena(), timeout, "Grok pattern matching timed out");
    }
    if (secrets->empty()) return {};
    const std::string_view redacted = redact(doc.arena(), text, *secrets);
    const Status set = doc.set(field_, redacted);
    return set && trace_redact_ && redacted != text ? doc.set(trace_field_, true) : set;
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  /// In order of their starts. Returns false if the budget ran out.
  bool find_secrets(std::string_view text, regex::Budget& budget, std::vector<Secret>& secrets) const {
    for (std::uint32_t index = 0; index < patterns_.size(); ++index) {
      for (std::size_t from = 0; from == 0 || from < text.size();) {
        const regex::Match match = patterns_[index].regex().find(text, from, budget);
        if (match.out_of_budget()) return false;
        if (!match) break;
        secrets.push_back({match.groups[0], index});
        from = regex::resume_after(match.groups[0], text);
      }
    }
    std::ranges::sort(secrets, {},
                      [](const Secret& secret) { return std::tuple(secret.span.begin, secret.pattern); });
    return true;
  }

  /// Matches that overlap or touch become one, named for the longest.
  std::string_view redact(Arena& arena, std::string_view text, const std::vector<Secret>& secrets) const {
    Text out(arena, text.size());
    std::uint32_t copied = 0;
    for (auto next = secrets.begin(); next != secrets.end();) {
      out.append(text.substr(copied, next->span.begin - copied));
      Secret longest = *next;
      for (copied = next->span.end; next != secrets.end() && next->span.begin <= copied; ++next) {
        copied = std::max(copied, next->span.end);
        if (next->length() > longest.length()) longest = *next;
      }
      out.append(prefix_);
      out.append(patterns_[longest.pattern].fields().front().name);
      out.append(suffix_);
    }
    out.append(text.substr(copied));
    return out.finish();
  }

  Path field_;
  std::vector<grok::Pattern> patterns_;
  std::string_view prefix_;
  std::string_view suffix_;
  Path trace_field_;
  bool ignore_missing_;
  bool trace_redact_;
};

}  // namespace

ProcessorPtr make_redact(Options& options) { return std::make_unique<Redact>(options); }

}  // namespace sluice
