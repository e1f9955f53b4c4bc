#include "painless/library/text/matcher.hpp"

#include <algorithm>

#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/binding/errors.hpp"
#include "painless/library/text/chars.hpp"

namespace sluice::painless {

Status RegexWork::settle(const Pattern& pattern, bool exhausted) const {
  constexpr std::size_t work_of_a_step = 8;
  context_.work((context_.limits().regex_work - budget.steps) * work_of_a_step);
  if (!exhausted) return {};
  return context_.fail(errors::circuit_breaking, errors::regex_too_costly, pattern.regex.pattern());
}

Matcher::Matcher(Arena& arena, const Pattern& pattern, std::string_view text)
    : Object(object_type), text_(text) {
  use_pattern(arena, pattern);
  reset();
}

void Matcher::append_to(Text& text) const {
  const auto index = [&](std::size_t offset) {
    return static_cast<std::int64_t>(utf8::utf16_length(text_.substr(0, offset)));
  };
  const std::string_view match = has_match_ && groups_[0].matched() ? groups_[0].in(text_) : "";
  for (const Value part : std::initializer_list<Value>{object_type.java_name, "[pattern=", pattern_,
                                                       " region=", index(region_.begin), ",",
                                                       index(region_.end), " lastmatch=", match, "]"}) {
    java::append(text, part);
  }
}

void Matcher::reset(regex::Span region) {
  region_ = region;
  latest_ = {region.begin, region.begin};
  has_match_ = false;
}

void Matcher::use_pattern(Arena& arena, const Pattern& pattern) {
  pattern_ = &pattern;
  const std::size_t count = pattern.regex.group_count() + 1;
  groups_ = {arena.allocate_array<regex::Span>(count), count};
  std::ranges::fill(groups_, regex::Span{});
}

Result<bool> Matcher::find(Context& context) {
  const std::size_t next = has_match_ ? regex::resume_after(latest_, text_) : latest_.end;
  if (next <= region_.end) return search(context, {.first_start = next, .previous_end = latest_.end});
  std::ranges::fill(groups_, regex::Span{});
  return false;
}

Result<bool> Matcher::find_from(Context& context, std::size_t start) {
  return search(context, {.first_start = start});
}

Result<bool> Matcher::match(Context& context, bool must_reach_end) {
  return search(context, {region_.begin, region_.begin, must_reach_end});
}

Result<bool> Matcher::search(Context& context, regex::Window window) {
  // The engine sees either the region alone, or all of the text from a given place on.
  const bool sees_before = transparent_bounds && !anchoring_bounds && region_.end == text_.size();
  const bool is_whole = region_.begin == 0 && region_.end == text_.size();
  if (!is_whole && !sees_before && (transparent_bounds || !anchoring_bounds)) {
    throw Aborted{&errors::unsupported_operation,
                  "Matcher does not support useTransparentBounds or useAnchoringBounds with this region"};
  }
  const std::uint32_t hidden = sees_before ? 0 : region_.begin;
  window.first_start -= hidden;
  window.last_start -= hidden;
  window.previous_end -= hidden;

  RegexWork work(context);
  const regex::Match found =
      pattern_->regex.search(text_.substr(hidden, region_.end - hidden), window, work.budget);
  if (const Status settled = work.settle(*pattern_, found.out_of_budget()); !settled) return settled;
  has_match_ = static_cast<bool>(found);
  // A scan for a literal takes no steps of the budget.
  const std::size_t end = has_match_ ? found.groups[0].end : region_.end - hidden;
  context.work(end - std::min<std::size_t>(end, window.first_start));
  if (!has_match_) return false;
  std::ranges::transform(found.groups, groups_.begin(), [hidden](regex::Span group) {
    return group.matched() ? regex::Span{group.begin + hidden, group.end + hidden} : regex::Span{};
  });
  latest_ = groups_[0];
  return true;
}

}  // namespace sluice::painless
