#include "document/json.hpp"

#include "document/nesting.hpp"
#include "painless/binding/bind.hpp"
#include "text/embedded_json.hpp"

namespace sluice::painless {
namespace {

/// With maps in Java's order. The layout is Jackson's, with two spaces for each level.
class Dumper {
 public:
  Dumper(Arena& arena, bool pretty) : text_(arena), pretty_(pretty) {}

  void write(Value value, std::size_t level) {
    if (value.is_object()) value = value.as_object().stored_form(text_.arena());
    if (!value.is_list() && !value.is_map()) return json::write(text_, value);
    const Nesting nesting;
    std::size_t count = 0;
    const auto start_item = [&] {
      if (count++ > 0) text_.append(',');
      break_line(level + 1);
    };
    text_.append(value.is_list() ? '[' : '{');
    if (value.is_list()) {
      for (const Value item : value.as_list()) {
        start_item();
        write(item, level + 1);
      }
    } else {
      for (const Map::Entry* entry : value.as_map().in_java_order(text_.arena())) {
        start_item();
        json::write(text_, java::to_string(text_.arena(), entry->key.value()));
        text_.append(pretty_ ? " : " : ":");
        write(entry->value, level + 1);
      }
    }
    if (count > 0) break_line(level);
    if (count == 0 && pretty_) text_.append(' ');
    text_.append(value.is_list() ? ']' : '}');
  }

  std::string_view finish() { return text_.finish(); }

 private:
  void break_line(std::size_t level) {
    if (!pretty_) return;
    text_.append('\n');
    text_.append(2 * level, ' ');
  }

  Text text_;
  bool pretty_;
};

Result<Value> load(Context& context, std::string_view text) {
  return json::read_embedded(context.arena(), text, false, {.nesting = context.limits().document_nesting});
}

std::string_view dump_with(Context& context, Value value, bool pretty) {
  Dumper dumper(context.arena(), pretty);
  dumper.write(value, 0);
  return dumper.finish();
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
