#include "mustache/renderer.hpp"

#include <utility>

#include "document/json.hpp"
#include "document/list.hpp"
#include "mustache/lookup.hpp"
#include "net/url_coding.hpp"
#include "text/embedded_json.hpp"

namespace sluice::mustache {
namespace {

using Type = Node::Type;

/// Whether any byte is a quote, a backslash or a control character.
bool needs_json_escape(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101010101010101U;
  const auto special = [](std::uint64_t word) {
    return ((word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones)) & ~word;
  };
  const std::size_t size = text.size();
  if (size == 0) return false;
  std::uint64_t seen = special(size >= 8   ? bytes::load<std::uint64_t>(text.data() + size - 8)
                               : size >= 4 ? bytes::pack(text.data(), size)
                                           : bytes::pack(text.data(), size) | (ones * 'x') << 24U);
  for (std::size_t at = 0; at + 8 < size; at += 8)
    seen |= special(bytes::load<std::uint64_t>(text.data() + at));
  return (seen & ones * 0x80) != 0;
}

bool is_unchanged_by(Escape escape, std::string_view text) {
  return escape == Escape::none || (escape == Escape::json && !needs_json_escape(text));
}

bool is_falsy(Value value) {
  if (value.is_boolean()) return !value.as_boolean();
  if (value.is_string()) return value.as_string().empty();
  return value.is_list() ? value.as_list().empty() : value.is_null();
}

/// Elasticsearch shows templates a list as a map from index to item.
std::string_view spell_list(Arena& arena, const List& list) {
  Text text(arena);
  text.append('{');
  for (std::int64_t index = 0; const Value item : list) {
    if (index > 0) text.append(", ");
    java::append(text, index++);
    text.append('=');
    java::append(text, item);
  }
  text.append('}');
  return text.finish();
}

std::string_view spell(Arena& arena, Value value) {
  if (value.is_string()) return value.as_string();
  if (value.is_null()) return "";
  return value.is_list() ? spell_list(arena, value.as_list()) : java::to_string(arena, value);
}

class Renderer {
 public:
  Renderer(Escape escape, const Scope& scope) : scope_(scope), out_(scope.source.arena()), escape_(escape) {}

  [[gnu::noinline]] Result<std::string_view> run(std::span<const Node> nodes) {
    const Status written = write(nodes, nullptr);
    return written ? Result<std::string_view>(out_.finish()) : written;
  }

 private:
  /// Nested sections can take long and yet write nothing, so the output's limit bounds their work too.
  static constexpr std::size_t steps_per_byte = 16;

  Status write(std::span<const Node> nodes, const Frame* frame) {
    scope_.steps += nodes.size() + 1;
    if (scope_.steps / steps_per_byte > scope_.output_limit)
      return fail(arena(), errors::limit_exceeded, "Mustache script took more than [{}] steps",
                  scope_.steps - 1);
    for (const Node& node : nodes) {
      if (node.type == Type::text) {
        out_.append(node.text);
      } else if (const Status written = write_tag(node, frame); !written) {
        return written;
      }
      if (out_.size() > scope_.output_limit) return too_long();
    }
    return {};
  }

  Status write_tag(const Node& node, const Frame* frame) {
    if (node.type == Type::url) return write_url(node, frame);
    if (node.type == Type::block) return write(node.children, frame);
    const Result<Value> value = look_up(node.name, frame, scope_);
    if (!value) return value.error();
    switch (node.type) {
      case Type::section: return is_falsy(*value) ? Status{} : write_section(node, *value, frame);
      case Type::inverted: return is_falsy(*value) ? write(node.children, frame) : Status{};
      case Type::join:
        return value->is_list() ? write_joined(value->as_list(), node.text) : write(node.children, frame);
      case Type::to_json: write_json(*value); return {};
      default: write_text(spell(arena(), *value), node.type == Type::raw ? Escape::none : escape_); return {};
    }
  }

  void write_text(std::string_view text, Escape escape) {
    if (is_unchanged_by(escape, text)) return out_.append(text);
    if (escape == Escape::json) return json::write_escaped(out_, text);
    net::url_encode(out_, text);
  }

  Status write_section(const Node& node, Value value, const Frame* frame) {
    for (const Value item : value.is_list() ? value.as_list().items() : std::span(&value, 1)) {
      const Frame inner{item, frame};
      if (const Status written = write(node.children, item.is_null() ? frame : &inner); !written)
        return written;
    }
    return {};
  }

  Status write_url(const Node& node, const Frame* frame) {
    const std::size_t start = out_.size();
    if (const Status written = write(node.children, frame); !written) return written;
    const std::string_view plain = arena().copy(out_.view().substr(start));
    out_.truncate(start);
    net::url_encode(out_, plain);
    return {};
  }

  Status write_joined(const List& list, std::string_view delimiter) {
    for (std::string_view before; const Value item : list) {
      if (item.is_null()) {
        return fail_because(fail(arena(), errors::null_pointer,
                                 R"x(Cannot invoke "Object.toString()" because "object" is null)x"),
                            arena(), render_error, "Function failure");
      }
      out_.append(std::exchange(before, delimiter));
      java::append(out_, item);
      if (out_.size() > scope_.output_limit) break;
    }
    return {};
  }

  void write_json(Value value) {
    if (value.is_list() || value.is_map()) return json::write_embedded(out_, value);
    out_.append(spell(arena(), value));
  }

  Status too_long() {
    return fail_because(
        fail(arena(), errors::limit_exceeded, "String has size [{}] which exceeds the size limit [{}]",
             out_.size(), scope_.output_limit),
        arena(), errors::parse, "Mustache script result size limit exceeded");
  }

  [[nodiscard]] Arena& arena() const { return out_.arena(); }

  const Scope& scope_;
  Text out_;
  Escape escape_;
};

}  // namespace

Result<std::string_view> render_nodes(std::span<const Node> nodes, Escape escape, const Scope& scope) {
  // Most templates are one variable, whose text need not be copied.
  if (nodes.size() == 1 && nodes[0].is_variable()) {
    const Result<Value> value = look_up(nodes[0].name, scope);
    if (!value) return value.error();
    const std::string_view text = spell(scope.source.arena(), *value);
    if (text.size() <= scope.output_limit && (nodes[0].type == Type::raw || is_unchanged_by(escape, text)))
      return text;
  }
  return Renderer(escape, scope).run(nodes);
}

}  // namespace sluice::mustache
