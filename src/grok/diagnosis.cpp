#include "grok/diagnosis.hpp"

#include <algorithm>

#include "regex/analysis.hpp"

namespace sluice::grok {
namespace {

/// `plain` is how to show the place where no reference stands for it alone.
Part part_at(const Expansion& expansion, std::size_t offset, std::string_view plain) {
  Part part{expansion.offset_in_pattern(offset), {}};
  std::vector<std::string_view> steps = expansion.references_at(offset);
  if (!plain.empty()) steps.push_back(plain);
  for (const std::string_view step : steps) part.text.append(part.text.empty() ? "" : " > ").append(step);
  return part;
}

/// The user's own text from one byte of the regex to another, if the first lies in no reference.
std::string_view own_text(const Pattern& pattern, const Expansion& expansion, std::size_t begin,
                          std::size_t end) {
  if (!expansion.references_at(begin).empty()) return {};
  const std::size_t start = expansion.offset_in_pattern(begin);
  return std::string_view(pattern.text()).substr(start, expansion.offset_in_pattern(end) - start);
}

}  // namespace

std::optional<Mismatch> diagnose(const Pattern& pattern, const Bank& bank, std::string_view text,
                                 regex::Budget& budget) {
  const auto progress = regex::furthest_progress(pattern.regex(), text, budget);
  if (!progress) return std::nullopt;
  const Expansion expansion = bank.expand(pattern.text());
  const std::string_view own = own_text(pattern, expansion, progress->failed.begin, progress->failed.end);
  return Mismatch{progress->matched,
                  part_at(expansion, progress->failed.begin, own.empty() ? progress->literal : own)};
}

std::vector<Part> find_hazards(const Pattern& pattern, const Bank& bank) {
  const Expansion expansion = bank.expand(pattern.text());
  std::vector<Part> hazards;
  for (const regex::Span loop : regex::explosive_loops(pattern.regex())) {
    hazards.push_back(part_at(expansion, loop.begin, own_text(pattern, expansion, loop.begin, loop.end)));
  }
  return hazards;
}

}  // namespace sluice::grok
