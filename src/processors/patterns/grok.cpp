#include <algorithm>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "grok/diagnosis.hpp"
#include "processors/built_in.hpp"
#include "processors/patterns/grok_options.hpp"
#include "processors/patterns/java_regex.hpp"

namespace sluice {
namespace {

grok::PatternSet read_pattern_set(Options& options) {
  const std::string_view mode = options.get_or("ecs_compatibility", "disabled");
  if (mode == "v1") return grok::PatternSet::v1;
  if (mode != "disabled") options.refuse("ecs_compatibility", "unsupported mode '" + std::string(mode) + "'");
  return grok::PatternSet::legacy;
}

template <class Number>
Result<Value> as_value(const Result<Number>& number) {
  return number ? Result<Value>(*number) : number.error();
}

[[gnu::noinline]] Result<Value> convert(Arena& arena, std::string_view text, grok::CaptureType type) {
  switch (type) {
    case grok::CaptureType::int32: return as_value(parse_int(arena, text));
    case grok::CaptureType::int64: return as_value(parse_long(arena, text));
    case grok::CaptureType::float32: return as_value(parse_float(arena, text));
    case grok::CaptureType::float64: return as_value(parse_double(arena, text));
    case grok::CaptureType::boolean: return ascii::equal_ignoring_case(text, "true");
    default: return text;
  }
}

[[gnu::always_inline]] inline Result<Value> captured(Arena& arena, grok::Capture capture,
                                                     std::string_view text, regex::Span span) {
  if (!span.matched()) return Value{};
  return capture.type == grok::CaptureType::string ? Result<Value>(span.in(text))
                                                   : convert(arena, span.in(text), capture.type);
}

/// Null if none of the field's groups matched, and a list if several did.
[[gnu::noinline]] Result<Value> value_of(Arena& arena, const grok::Field& field, std::string_view text,
                                         const regex::Span* groups) {
  Value value;
  for (const grok::Capture& capture : field.captures) {
    const Result<Value> next = captured(arena, capture, text, groups[capture.group]);
    if (!next) return next;
    if (next->is_null()) continue;
    if (value.is_null()) {
      value = *next;
      continue;
    }
    if (!value.is_list()) value = List::of(arena, {&value, 1});
    value.as_list().push_back(*next);
  }
  return value;
}

/// Fills fields from the captures of the first pattern that matches.
class Grok final : public Processor {
 public:
  explicit Grok(Options& options)
      : field_(options.required<Path>("field")),
        bank_(read_bank(options, read_pattern_set(options))),
        patterns_(read_patterns(options, bank_)),
        trace_field_(options.path("_ingest._grok_match_index")),
        ignore_missing_(options.get_or("ignore_missing", false)),
        trace_match_(options.get_or("trace_match", false)),
        validate_only_(options.get_or("validate_only", false)) {
    Loading& loading = options.whole().loading();
    for (const grok::Pattern& pattern : patterns_) {
      Targets& targets = targets_.emplace_back();
      targets.index = loading.arena.copy(std::to_string(targets_.size() - 1));
      for (const grok::Field& field : pattern.fields()) {
        const Result<Path> path =
            Path::compile(loading.arena, loading.arena.copy(field.name), loading.access);
        targets.fields.push_back({field.captures.front(), field.captures.size() > 1 ? &field : nullptr,
                                  path ? loading.arena.make<Path>(*path) : nullptr, path.error()});
      }
      find_siblings(targets.fields);
    }
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> value = doc.get_string(field_, ignore_missing_);
    if (!value) return value.error();
    if (value->is_null()) {
      return ignore_missing_ ? Status{} : doc.fail("field [{}] is null, cannot process it.", field_.text());
    }

    SearchBudget budget(doc);
    const auto [match, index] = grok::find_first(patterns_, value->as_string(), budget);
    if (match.out_of_budget()) {
      return fail(doc.arena(), errors::runtime, "grok pattern matching was interrupted after [{}] steps",
                  doc.limits().regex_work);
    }
    if (!match) return doc.fail("Provided Grok expressions do not match field value: [{}]", *value);

    doc.report_alternative(index);
    const Status stored = validate_only_
                              ? Status{}
                              : store(doc, targets_[index].fields, value->as_string(), match.groups.data());
    return stored && trace_match_ ? doc.set(trace_field_, targets_[index].index) : stored;
  }

  std::vector<Mismatch> explain(IngestDocument& doc) const override {
    const Value* value = doc.find(field_);
    if (value == nullptr || !value->is_string()) return {};
    std::vector<Mismatch> mismatches;
    regex::Budget budget{doc.limits().regex_work};
    for (const grok::Pattern& pattern : patterns_) {
      const auto mismatch = grok::diagnose(pattern, bank_, value->as_string(), budget);
      // The failure was not a mismatch.
      if (!mismatch) return {};
      mismatches.push_back({.pattern = pattern.text(),
                            .part_offset = mismatch->failed.offset,
                            .part_size = mismatch->failed.size,
                            .text = std::string(value->as_string()),
                            .text_offset = mismatch->text_offset});
    }
    return mismatches;
  }

  [[nodiscard]] std::vector<std::string_view> alternatives() const override {
    std::vector<std::string_view> texts;
    texts.reserve(patterns_.size());
    for (const grok::Pattern& pattern : patterns_) texts.emplace_back(pattern.text());
    return texts;
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  struct Target {
    grok::Capture first;
    /// Null unless it has several captures.
    const grok::Field* several;
    /// Null for a bad name, which as in Elasticsearch fails only a document that fills it.
    const Path* path;
    Status fault;
    /// The first of its siblings, which need their parent found only once. Null unless it is a plain field.
    const Target* eldest = nullptr;
  };
  struct Targets {
    std::string_view index;
    std::vector<Target> fields;
  };

  static void find_siblings(std::span<Target> targets) {
    constexpr std::size_t most_families = 32;
    std::vector<const Target*> elders;
    for (Target& target : targets) {
      if (target.path == nullptr || target.path->in_ingest() || target.path->may_be_metadata()) continue;
      const auto elder = std::ranges::find_if(
          elders, [&](const Target* other) { return other->path->is_beside(*target.path); });
      target.eldest = elder != elders.end() ? *elder : &target;
      if (elder == elders.end() && elders.size() < most_families) elders.push_back(&target);
    }
  }

  /// Converts every value before it sets any, so that a bad number leaves the document as it was.
  [[gnu::noinline]] static Status store(IngestDocument& doc, std::span<const Target> targets,
                                        std::string_view text, const regex::Span* groups) {
    struct Filled {
      const Target* target;
      Value value;
    };
    auto* const first = doc.arena().allocate_array<Filled>(targets.size());
    Filled* end = first;
    for (const Target& target : targets) {
      const regex::Span span = groups[target.first.group];
      if (target.several == nullptr && !span.matched()) continue;
      const Result<Value> value = target.several == nullptr
                                      ? captured(doc.arena(), target.first, text, span)
                                      : value_of(doc.arena(), *target.several, text, groups);
      if (!value) return value.error();
      if (!value->is_null()) *end++ = {&target, *value};
    }
    Map* parent = nullptr;
    const Target* eldest = nullptr;
    for (const auto& [target, value] : std::span(first, end)) {
      if (parent != nullptr && target->eldest == eldest) {
        parent->set(target->path->segments().back().key, value);
        continue;
      }
      eldest = target->eldest;
      parent = eldest != nullptr ? target->path->try_set(doc.source(), value) : nullptr;
      if (parent != nullptr) continue;
      if (const Status set = target->path != nullptr ? doc.set(*target->path, value) : target->fault; !set)
        return set;
    }
    return {};
  }

  Path field_;
  grok::Bank bank_;
  std::vector<grok::Pattern> patterns_;
  std::vector<Targets> targets_;
  Path trace_field_;
  bool ignore_missing_;
  bool trace_match_;
  bool validate_only_;
};

}  // namespace

ProcessorPtr make_grok(Options& options) { return std::make_unique<Grok>(options); }

}  // namespace sluice
