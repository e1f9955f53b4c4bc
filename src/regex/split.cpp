#include "regex/split.hpp"

#include <algorithm>

#include "regex/byte_class.hpp"

namespace sluice::regex {

bool split(const Regex& separator, std::string_view text, int limit, Budget& budget,
           std::vector<std::string_view>& pieces) {
  pieces.clear();
  // The pieces lie outside the document's memory, so they need a bound of their own.
  constexpr std::size_t most_pieces = std::size_t{1} << 23U;
  const std::size_t most = limit > 0 ? std::min(static_cast<std::size_t>(limit), most_pieces) : most_pieces;
  std::size_t piece_start = 0;
  const std::string_view literal = separator.literal();
  while (!literal.empty() && pieces.size() + 1 < most) {
    const std::size_t found = find_literal(text, literal, piece_start);
    if (found == std::string_view::npos) break;
    pieces.emplace_back(text.data() + piece_start, found - piece_start);
    piece_start = found + literal.size();
  }
  for (Span found; literal.empty() && pieces.size() + 1 < most;) {
    const Match match = separator.find_next(text, found, budget);
    if (match.out_of_budget()) return false;
    if (!match) break;
    found = match.groups[0];
    // An empty match at the very start makes no empty first piece.
    if (found.end == 0) continue;
    pieces.emplace_back(text.data() + piece_start, found.begin - piece_start);
    piece_start = found.end;
  }
  if (pieces.size() + 1 == most_pieces) return false;
  pieces.push_back(text.substr(piece_start));
  while (limit == 0 && piece_start > 0 && !pieces.empty() && pieces.back().empty()) pieces.pop_back();
  return true;
}

}  // namespace sluice::regex
