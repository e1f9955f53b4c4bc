#include "document/numbers.hpp"
#include "pipeline/compiler.hpp"
#include "pipeline/registry.hpp"
#include "pipeline/runner.hpp"
#include "processors/fields/appending.hpp"

namespace sluice {
namespace {

/// One of `_ingest._key` and `_ingest._value`, which an enclosing foreach gets back afterwards.
class LoopVariable {
 public:
  LoopVariable(Map& ingest, const Key& name) : ingest_(ingest), name_(name), outer_(ingest.get(name)) {}
  LoopVariable(const LoopVariable&) = delete;
  LoopVariable& operator=(const LoopVariable&) = delete;
  ~LoopVariable() {
    if (Value* slot = ingest_.find(name_)) *slot = outer_;
  }

  void set(Value value) { ingest_.set(name_, value); }
  [[nodiscard]] Value get() const { return ingest_.get(name_); }

 private:
  Map& ingest_;
  Key name_;
  Value outer_;
};

/// Runs one processor on each item of a list or each entry of a map. The field changes only if all succeed.
class Foreach final : public Processor {
 public:
  Foreach(Options& options, Compiler& compiler)
      : field_(options.required<Path>("field")), ignore_missing_(options.get_or("ignore_missing", false)) {
    const std::vector<Option> typed = options.required("processor").members();
    if (typed.size() != 1) options.refuse("processor", "Must specify exactly one processor type");
    body_ = compiler.step(typed.front());
    const auto* inner = dynamic_cast<const Foreach*>(body_.processor.get());
    only_appends_ = body_.on_failure.empty() &&
                    (inner != nullptr ? inner->only_appends_ : typed.front().name() == "append");
  }

  Status apply(IngestDocument& doc) const override {
    const Value* found = doc.find(field_);
    if (ignore_missing_ && (found == nullptr || found->is_null())) return {};
    if (found == nullptr) return doc.missing(field_);
    if (found->is_null())
      return doc.fail("field [{}] is null, cannot loop over its elements.", field_.text());
    if (!found->is_list() && !found->is_map()) {
      return doc.fail("field [{}] of type [{}] cannot be cast to a list or map", field_.text(),
                      java::class_name(*found));
    }
    std::optional<AppendingLoop> loop;
    if (only_appends_) loop.emplace(doc);
    const Result<Value> result =
        found->is_list() ? each_item(doc, found->as_list()) : each_entry(doc, found->as_map());
    return result ? doc.set(field_, *result) : result.error();
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  Result<Value> each_item(IngestDocument& doc, const List& list) const {
    List* items = List::of(doc.arena(), list.items());
    if (items->empty()) return items;
    LoopVariable value(doc.untimed_ingest(), value_name_);
    for (Value& item : *items) {
      value.set(item);
      if (const Status status = doc.runner().run_inside(body_); !status) return status;
      item = value.get();
    }
    return items;
  }

  Result<Value> each_entry(IngestDocument& doc, const Map& map) const {
    Map* entries = Map::make(doc.arena(), map.size());
    if (map.empty()) return entries;
    List* pairs = List::make(doc.arena(), 2 * map.size());  // a copy, as the body may change the map
    for (const Map::Entry* entry : map.in_java_order(doc.arena()))
      pairs->insert(pairs->size(), {{entry->key.value(), entry->value}});

    LoopVariable key(doc.untimed_ingest(), key_name_);
    LoopVariable value(doc.untimed_ingest(), value_name_);
    for (std::size_t at = 0; at < pairs->size(); at += 2) {
      key.set((*pairs)[at]);
      value.set((*pairs)[at + 1]);
      if (const Status status = doc.runner().run_inside(body_); !status) return status;
      const Value name = key.get();
      if (name.is_null()) continue;
      if (!name.is_string()) {
        return fail(doc.arena(), errors::class_cast, "class {} cannot be cast to class java.lang.String",
                    java::class_name(name));
      }
      if (!java_trim(name.as_string()).empty()) entries->set(name.as_string(), value.get());
    }
    return entries;
  }

  Path field_;
  bool ignore_missing_;
  Step body_;
  bool only_appends_ = false;
  Key key_name_ = Key::interned("_key");
  Key value_name_ = Key::interned("_value");
};

}  // namespace

ProcessorPtr make_foreach(Options& options, Compiler& compiler) {
  return std::make_unique<Foreach>(options, compiler);
}

}  // namespace sluice
