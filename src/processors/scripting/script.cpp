#include "painless/script.hpp"
#include "processors/built_in.hpp"
#include "processors/support/metadata.hpp"
#include "sluice/settings.hpp"

namespace sluice {
namespace {

using painless::Purpose;
using painless::Script;

class DocumentHost final : public painless::Host {
 public:
  explicit DocumentHost(IngestDocument& doc) : doc_(&doc) {}
  [[nodiscard]] IngestDocument::Time now() const override { return doc_->now(); }
  void account(std::size_t steps) const override { doc_->spend(steps / 4); }
  void account_work(std::size_t units) const override { doc_->work(units); }
  void expect_any_shape() const override { doc_->expect_any_shape(); }

 private:
  IngestDocument* doc_;
};

Script compile_text(const Option& source, Purpose purpose, Value params) {
  const Loading& loading = source.loading();
  return source.compile(
      [&](std::string_view text) { return Script(loading.arena, text, purpose, params, loading.limits); });
}

Option stored_source(const Option& id) {
  Loading& loading = id.loading();
  const auto name = id.as<std::string_view>();
  const auto found = loading.settings.stored_scripts.find(name);
  if (found == loading.settings.stored_scripts.end())
    id.refuse("unable to find script [" + std::string(name) + "] in cluster state");
  return {loading, loading.arena.copy(found->second), id.name(), id.place()};
}

/// Reads `source` or `id`, `lang` and `params`.
Script compile_options(Options& options, Purpose purpose) {
  std::optional<Option> source = options.find("source");
  if (!source) source = options.find("inline");
  const std::optional<Option> id = options.find("id");
  if (source && id) options.refuse("id", "must only use one of [source, id] when specifying a script");
  if (!source && !id)
    options.refuse("source", "must specify either [source] for an inline script or [id] for a stored script");
  if (const std::string_view language = options.get_or("lang", "painless"); language != "painless") {
    options.refuse_unsupported("script_lang not supported [" + std::string(language) + "]");
  }
  options.find("options");
  const Map* params = options.optional<const Map*>("params").value_or(nullptr);
  return compile_text(source ? *source : stored_source(*id), purpose,
                      params != nullptr ? Value(const_cast<Map*>(params)) : Value());
}

class ScriptProcessor final : public Processor {
 public:
  explicit ScriptProcessor(Options& options) : script_(compile_options(options, Purpose::update)) {}

  Status apply(IngestDocument& doc) const override {
    const Result<Value> result = script_.run(doc.source(), doc.limits(), DocumentHost(doc));
    return result ? metadata::check_all(doc.source()) : result.error();
  }

 private:
  Script script_;
};

class ScriptCondition final : public Condition {
 public:
  explicit ScriptCondition(Script script) : script_(std::move(script)) {}

  Result<bool> test(IngestDocument& doc) const override {
    const Result<Value> result = script_.run(doc.source(), doc.limits(), DocumentHost(doc));
    return result ? Result<bool>(result->as_boolean()) : result.error();
  }

  const Probe* screen(ScreenBuilder& builder, const Probe* holds, const Probe* fails) const override {
    return script_.screen(builder, holds, fails);
  }

 private:
  Script script_;
};

}  // namespace

ProcessorPtr make_script(Options& options) { return std::make_unique<ScriptProcessor>(options); }

std::unique_ptr<const Condition> make_condition(const Option& source) {
  if (!source.value().is_map())
    return std::make_unique<ScriptCondition>(compile_text(source, Purpose::condition, {}));
  Options options(source);
  auto condition = std::make_unique<ScriptCondition>(compile_options(options, Purpose::condition));
  options.report_unread("condition");
  return condition;
}

}  // namespace sluice
