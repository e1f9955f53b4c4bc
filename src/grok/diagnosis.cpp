#include "grok/diagnosis.hpp"

#include <utility>

#include "regex/analysis.hpp"

namespace sluice::grok {
namespace {

/// The part of the user's pattern that holds a stretch of its regex.
Part part_at(const Pattern& pattern, const Expansion& expansion, regex::Span stretch) {
  const std::size_t offset = expansion.offset_in_pattern(stretch.begin);
  const std::vector<std::string_view> references = expansion.references_at(stretch.begin);
  if (references.empty()) {
    std::string text = pattern.text().substr(offset, expansion.offset_in_pattern(stretch.end) - offset);
    return {offset, text.size(), std::move(text)};
  }
  Part part{offset, references.front().size(), {}};
  for (const std::string_view reference : references)
    part.text.append(part.text.empty() ? "" : " > ").append(reference);
  return part;
}

}  // namespace

std::optional<Mismatch> diagnose(const Pattern& pattern, const Bank& bank, std::string_view text,
                                 regex::Budget& budget) {
  const auto progress = regex::furthest_progress(pattern.regex(), text, budget);
  if (!progress) return std::nullopt;
  const Expansion expansion = bank.expand(pattern.text());
  Mismatch mismatch{part_at(pattern, expansion, progress->failed), progress->reached.back().text_offset};
  // The failure may lie deep inside a reference, which was tried where its first step was.
  for (const regex::Progress::Step& step : progress->reached) {
    if (expansion.offset_in_pattern(step.pattern_offset) != mismatch.failed.offset) continue;
    mismatch.text_offset = step.text_offset;
    break;
  }
  return mismatch;
}

std::vector<Part> find_hazards(const Pattern& pattern, const Bank& bank) {
  const Expansion expansion = bank.expand(pattern.text());
  std::vector<Part> hazards;
  for (const regex::Span loop : regex::explosive_loops(pattern.regex()))
    hazards.push_back(part_at(pattern, expansion, loop));
  return hazards;
}

}  // namespace sluice::grok
