#include "painless/binding/bind.hpp"
#include "painless/library/ingest/field.hpp"

namespace sluice::painless {
namespace {

Field* field(Context& context, std::string_view name) {
  return context.arena().make<Field>(&context.ctx(), name);
}

Value value_or(Context& context, std::string_view name, Value fallback) {
  const Value* value = Field(&context.ctx(), name).find();
  return value != nullptr ? *value : fallback;
}

Metadata* metadata(Context& context) { return context.arena().make<Metadata>(); }

constexpr Member members[] = {
    static_method<value_or>("$", {"ctx.a = ['b.c': 1]; [$('a.b.c', 0), $('a.x', 'none')]", "[1, none]"}),
    static_method<field>("field", {"field('a.b').set(1); ctx", "{a={b=1}}"}),
    static_method<metadata>("metadata", {"ctx._id = 'one'; metadata().id", "one"}),
};

}  // namespace

/// Scripts call these by their names alone.
extern constexpr Class ingest_script_class{.name = "org.elasticsearch.script.IngestScript",
                                           .members = members};

}  // namespace sluice::painless
