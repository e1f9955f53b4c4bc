#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "document/text.hpp"
#include "painless/binding/context.hpp"
#include "painless/binding/objects.hpp"

namespace sluice::painless {

/// The work that one regex operation may do. What it has done counts as the script's work too.
class RegexWork {
 public:
  explicit RegexWork(Context& context) : budget{context.limits().regex_work}, context_(context) {}
  /// `exhausted` is the engine's word that the budget ran out.
  Status settle(const Pattern& pattern, bool exhausted) const;

  regex::Budget budget;

 private:
  Context& context_;
};

/// java.util.regex.Matcher. Its positions count bytes.
class Matcher final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.regex.Matcher"};

  Matcher(Arena& arena, const Pattern& pattern, std::string_view text);
  void append_to(Text& text) const override;

  /// The next match.
  Result<bool> find(Context& context);
  Result<bool> find_from(Context& context, std::size_t start);
  /// A match at the start of the region.
  Result<bool> match(Context& context, bool must_reach_end);

  /// The text with its first match, or all, replaced. `replacement` gives a Result<std::string_view> for
  /// each.
  template <class Replacement>
  Result<std::string_view> replace(Context& context, bool all, Replacement replacement) {
    reset();
    Result<bool> found = find(context);
    if (found && !*found) return text_;
    Text replaced(context.arena(), text_.size());
    std::size_t copied = 0;
    for (; found && *found; found = all ? find(context) : false) {
      const regex::Span match = latest_;
      const Result<std::string_view> substitute = replacement();
      if (!substitute) return substitute;
      if (match.begin < copied)
        return context.fail(errors::index_out_of_bounds);  // a script has moved it back
      replaced.append(text_.substr(copied, match.begin - copied));
      replaced.append(*substitute);
      copied = match.end;
    }
    if (!found) return found.error();
    replaced.append(text_.substr(copied));
    return replaced.finish();
  }

  /// Forgets the latest match.
  void reset(regex::Span region);
  void reset() { reset({0, static_cast<std::uint32_t>(text_.size())}); }
  void use_pattern(Arena& arena, const Pattern& pattern);

  [[nodiscard]] const Pattern& pattern() const { return *pattern_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] regex::Span region() const { return region_; }
  [[nodiscard]] bool has_match() const { return has_match_; }
  /// The whole match, then each group.
  [[nodiscard]] std::span<const regex::Span> groups() const { return groups_; }

  bool anchoring_bounds = true;
  bool transparent_bounds = false;

 private:
  Result<bool> search(Context& context, regex::Window window);

  const Pattern* pattern_ = nullptr;
  std::string_view text_;
  std::span<regex::Span> groups_;
  regex::Span region_;
  regex::Span latest_;
  bool has_match_ = false;
};

}  // namespace sluice::painless
