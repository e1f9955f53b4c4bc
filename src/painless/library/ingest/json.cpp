#include "painless/binding/bind.hpp"
#include "text/embedded_json.hpp"

namespace sluice::painless {
namespace {

Result<Value> load(Context& context, std::string_view text) {
  return json::read_embedded(context.arena(), text, false, {.nesting = context.limits().document_nesting});
}

std::string_view dump_with(Context& context, Value value, bool pretty) {
  Text text(context.arena());
  json::write_embedded(text, value, pretty);
  return text.finish();
}

std::string_view dump(Context& context, Value value) { return dump_with(context, value, false); }

constexpr Member members[] = {
    static_method<dump>("dump", {"Json.dump(['b': [1, 2.5], 'a': null])", R"({"a":null,"b":[1,2.5]})"}),
    static_method<dump_with>(
        "dump", {"Json.dump(['a': [1], 'b': [:]], true)", "{\n  \"a\" : [\n    1\n  ],\n  \"b\" : { }\n}"}),
    static_method<load>("load", {R"(Json.load('{"a": [1, true]}').a)", "[1, true]"}),
};

}  // namespace

extern constexpr Class json_class{.name = "org.elasticsearch.painless.api.Json", .members = members};

}  // namespace sluice::painless
