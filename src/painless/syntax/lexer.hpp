#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sluice::painless {

enum class TokenKind : std::uint8_t {
  name,
  member,  ///< The name or list index after a dot, where keywords are ordinary names.
  keyword,
  symbol,
  number,
  string,  ///< With its quotes.
  regex,   ///< With its slashes and flags.
  end,
};

struct Token {
  TokenKind kind;
  std::string_view text;
  std::size_t offset;

  [[nodiscard]] bool is(std::string_view keyword_or_symbol) const {
    return (kind == TokenKind::keyword || kind == TokenKind::symbol) && text == keyword_or_symbol;
  }
};

/// The tokens view `source`, and the last one is `end`. Throws SyntaxError.
std::vector<Token> tokenize(std::string_view source);

}  // namespace sluice::painless
