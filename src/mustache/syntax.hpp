#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/key.hpp"

namespace sluice::mustache {

/// What a tag looks up. It is tried whole, as one key, and then dot by dot.
struct Name {
  /// Outside any section, two keys stand for something else than a field.
  enum class Start : std::uint8_t { field, source, ingest };

  struct Part {
    Key key;
    std::optional<std::int32_t> index;
  };

  Name() = default;
  explicit Name(std::string_view text);

  [[nodiscard]] std::string_view text() const { return whole.text(); }

  Key whole{""};
  std::vector<Part> parts;  ///< none for `.`, the current item
  Start start = Start::field;
};

struct Node {
  enum class Type : std::uint8_t {
    text,
    escaped,   ///< {{x}}
    raw,       ///< {{{x}}} and {{&x}}
    section,   ///< {{#x}}
    inverted,  ///< {{^x}}
    block,     ///< {{$x}} and {{?x}}, which always render
    to_json,
    join,
    url,
  };

  Type type;
  std::string text{};  ///< for a join, its delimiter
  Name name{};
  std::vector<Node> children{};

  [[nodiscard]] bool is_variable() const { return type == Type::escaped || type == Type::raw; }
};

/// Names are views of the text. Throws SyntaxError.
std::vector<Node> parse(std::string_view text, std::size_t nesting_limit);

}  // namespace sluice::mustache
