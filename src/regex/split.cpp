#include "regex/split.hpp"

#include <algorithm>

#include "regex/scan.hpp"

namespace sluice::regex {

namespace {

/// Adds up to `most` pieces, and returns where the next one starts.
template <class Simd>
std::size_t cut_at_literal(std::string_view text, std::string_view literal, std::size_t most,
                           std::vector<std::string_view>* pieces) {
  std::size_t start = 0;
  for (std::size_t found = 0;
       most > 0 && (found = scan_for<Simd>(text, literal, start)) != std::string_view::npos; --most) {
    pieces->emplace_back(text.data() + start, found - start);
    start = found + literal.size();
  }
  return start;
}

}  // namespace

bool split(const Regex& separator, std::string_view text, int limit, Budget& budget,
           std::vector<std::string_view>& pieces) {
  pieces.clear();
  // The pieces lie outside the document's memory, so they need a bound of their own.
  constexpr std::size_t most_pieces = std::size_t{1} << 23U;
  const std::size_t most = limit > 0 ? std::min(static_cast<std::size_t>(limit), most_pieces) : most_pieces;
  std::size_t piece_start = 0;
  const std::string_view literal = separator.literal();
  if (!literal.empty()) {
    piece_start = simd::with_best([&]<class Simd>(Simd) {
      return Simd::template run<cut_at_literal<Simd>>(text, literal, most - 1, &pieces);
    });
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
