#include <vector>

#include "document/text.hpp"
#include "painless/library/streams/stream.hpp"
#include "painless/library/text/matcher.hpp"
#include "painless/library/text/string_search.hpp"
#include "regex/split.hpp"

namespace sluice::painless {
namespace {

std::int32_t flags_of(const Pattern& self) { return self.flags; }
std::string_view source_of(const Pattern& self) { return self.regex.pattern(); }

Result<Matcher*> make_matcher(Context& context, const Pattern& self, NullableString text) {
  if (!text) return null_argument(context, "java.lang.CharSequence.length()", "this.wrapped");
  return context.arena().make<Matcher>(context.arena(), self, *text);
}

Result<StringArray> split_up_to(Context& context, const Pattern& self, std::string_view text,
                                std::int32_t limit) {
  constexpr std::size_t most_kept = 4096;
  thread_local std::vector<std::string_view> pieces;
  RegexWork work(context);
  const bool finished = regex::split(self.regex, text, limit, work.budget, pieces);
  if (const Status settled = work.settle(self, !finished); !settled) return settled;
  List* array = List::make(context.arena(), pieces.size());
  for (const std::string_view piece : pieces) array->push_back(piece);
  if (pieces.capacity() > most_kept) pieces = std::vector<std::string_view>();
  return StringArray{array};
}

Result<StringArray> split(Context& context, const Pattern& self, std::string_view text) {
  return split_up_to(context, self, text, 0);
}

Result<Value> split_as_stream(Context& context, const Pattern& self, std::string_view text) {
  const Result<StringArray> pieces = split(context, self, text);
  if (!pieces) return pieces.error();
  return collections::stream_of(context, pieces->items);
}

std::string_view quote(Context& context, std::string_view text) {
  Text quoted(context.arena());
  quoted.append(R"(\Q)");
  quoted.append(*strings::replace(context, text, R"(\E)", R"(\E\\E\Q)"));
  quoted.append(R"(\E)");
  return quoted.finish();
}

class FindsPattern final : public Function {
 public:
  explicit FindsPattern(const Pattern& pattern) : pattern_(pattern) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    const Result<std::string_view> text =
        convert<std::string_view>(context, arguments.empty() ? Value() : arguments[0]);
    if (!text) return text.error();
    return Binding<Result<bool>>::to(context, Matcher(context.arena(), pattern_, *text).find(context));
  }

 private:
  const Pattern& pattern_;
};

Value as_predicate(Context& context, const Pattern& self) { return context.arena().make<FindsPattern>(self); }

constexpr Member members[] = {
    static_method<quote>("quote", {"Pattern.quote('a.b')", "\\Qa.b\\E"}),
    method<as_predicate>("asPredicate", {"def l = ['a1', 'b']; l.removeIf(/[0-9]/.asPredicate()); l", "[b]"}),
    method<flags_of>("flags", {"/a/im.flags()", "10"}),
    method<make_matcher>("matcher", {"/e.r/.matcher('weir').find()", "true"}),
    method<source_of>("pattern", {"/a+b/.pattern()", "a+b"}),
    method<split>("split", {"/, */.split('a, b,,').length", "2"}),
    method<split_up_to>("split", {"/, */.split('a, b,,', -1).length", "4"}),
    method<split_as_stream>("splitAsStream", {"/,/.splitAsStream('a,,b,').count()", "3"}),
};

}  // namespace

extern constexpr Class pattern_class{.name = "java.util.regex.Pattern", .members = members};

}  // namespace sluice::painless
