#include <string>

#include "document/text.hpp"
#include "painless/library/text/chars.hpp"
#include "painless/library/text/checks.hpp"
#include "painless/library/text/matcher.hpp"
#include "regex/replace.hpp"

namespace sluice::painless {
namespace {

using regex::Span;
using Edge = std::uint32_t Span::*;

Result<bool> find(Context& context, Matcher& self) { return self.find(context); }

Result<bool> find_from(Context& context, Matcher& self, std::int32_t start) {
  const Chars chars(context, self.text());
  if (start < 0 || start > chars.size())
    return context.fail(errors::index_out_of_bounds, "Illegal start index");
  self.reset();
  return self.find_from(context, chars.place_of(start).rounded_up());
}

template <bool must_reach_end>
Result<bool> match(Context& context, Matcher& self) {
  return self.match(context, must_reach_end);
}

std::int32_t group_count(const Matcher& self) { return static_cast<std::int32_t>(self.groups().size() - 1); }

Result<Span> span_of(Context& context, const Matcher& self, std::int32_t number) {
  if (!self.has_match()) return context.fail(errors::illegal_state, "No match found");
  if (number < 0 || number > group_count(self))
    return context.fail(errors::index_out_of_bounds, "No group {}", number);
  return self.groups()[static_cast<std::size_t>(number)];
}

Result<NullableString> group(Context& context, const Matcher& self, std::int32_t number) {
  const Result<Span> span = span_of(context, self, number);
  if (!span) return span.error();
  return span->matched() ? NullableString(span->in(self.text())) : std::nullopt;
}

Result<NullableString> whole_match(Context& context, const Matcher& self) { return group(context, self, 0); }

Result<NullableString> named_group(Context& context, const Matcher& self, std::string_view name) {
  const std::optional<std::size_t> number = self.pattern().regex.group_number(name);
  if (!number && self.has_match())
    return context.fail(errors::illegal_argument, "No group with name <{}>", name);
  return group(context, self, static_cast<std::int32_t>(number.value_or(0)));
}

template <Edge edge>
Result<std::int32_t> group_edge(Context& context, const Matcher& self, std::int32_t number) {
  const Result<Span> span = span_of(context, self, number);
  if (!span) return span.error();
  return span->matched() ? Chars(context, self.text()).index_at((*span).*edge) : -1;
}

template <Edge edge>
Result<std::int32_t> match_edge(Context& context, const Matcher& self) {
  return group_edge<edge>(context, self, 0);
}

template <Edge edge>
std::int32_t region_edge(Context& context, const Matcher& self) {
  return Chars(context, self.text()).index_at(self.region().*edge);
}

Result<Matcher*> set_region(Context& context, Matcher& self, std::int32_t start, std::int32_t end) {
  const Chars chars(context, self.text());
  if (start < 0 || start > chars.size()) return context.fail(errors::index_out_of_bounds, "start");
  if (end < 0 || end > chars.size()) return context.fail(errors::index_out_of_bounds, "end");
  if (start > end) return context.fail(errors::index_out_of_bounds, "start > end");
  const auto offset = [&](std::int32_t index) {
    return static_cast<std::uint32_t>(chars.place_of(index).offset);
  };
  self.reset({offset(start), offset(end)});
  return &self;
}

Matcher* reset(Matcher& self) {
  self.reset();
  return &self;
}

const Pattern* pattern_of(const Matcher& self) { return &self.pattern(); }

Matcher* use_pattern(Context& context, Matcher& self, const Pattern& pattern) {
  self.use_pattern(context.arena(), pattern);
  return &self;
}

template <bool Matcher::* bounds>
bool has_bounds(const Matcher& self) {
  return self.*bounds;
}

template <bool Matcher::* bounds>
Matcher* use_bounds(Matcher& self, bool wanted) {
  self.*bounds = wanted;
  return &self;
}

template <bool all>
Result<std::string_view> replace(Context& context, Matcher& self, std::string_view replacement) {
  constexpr std::size_t largest_kept = 1 << 16;
  thread_local std::string expanded;
  if (expanded.capacity() > largest_kept) std::string().swap(expanded);

  return self.replace(context, all, [&]() -> Result<std::string_view> {
    expanded.clear();
    const std::optional<regex::ReplaceError> error =
        regex::expand(self.pattern().regex, self.text(), self.groups(),
                      {replacement, context.limits().document_memory}, expanded);
    if (!error) return expanded;
    using Fault = regex::ReplaceError::Kind;
    if (error->kind == Fault::too_long) context.arena().exceed_limit();
    const bool is_index = error->kind == Fault::index_out_of_bounds;
    return context.fail(is_index ? errors::index_out_of_bounds : errors::illegal_argument, "{}",
                        error->message);
  });
}

std::string_view quote_replacement(Context& context, std::string_view text) {
  Text quoted(context.arena());
  for (const char byte : text) {
    if (byte == '\\' || byte == '$') quoted.append('\\');
    quoted.append(byte);
  }
  return quoted.finish();
}

constexpr Member members[] = {
    static_method<quote_replacement>("quoteReplacement", {"Matcher.quoteReplacement('$1')", "\\$1"}),
    method<match_edge<&Span::end>>("end", {"def m = /v/.matcher('naïve'); m.find(); m.end()", "4"}),
    method<group_edge<&Span::end>>("end", {"def m = /(e)i/.matcher('weir'); m.find(); m.end(1)", "2"}),
    method<find>("find",
                 {"def m = /a/.matcher('aa'); [m.find(), m.find(), m.find()]", "[true, true, false]"}),
    method<find_from>("find", {"/w/.matcher('weir').find(1)", "false"}),
    method<whole_match>("group", {"def m = /[0-9]+/.matcher('port 443'); m.find(); m.group()", "443"}),
    method<group>("group",
                  {"def m = /(a)|(b)/.matcher('b'); m.find(); [m.group(1), m.group(2)]", "[null, b]"}),
    method<group_count>("groupCount", {"/(a)(?:b)(c)/.matcher('').groupCount()", "2"}),
    method<has_bounds<&Matcher::anchoring_bounds>>("hasAnchoringBounds",
                                                   {"/a/.matcher('').hasAnchoringBounds()", "true"}),
    method<has_bounds<&Matcher::transparent_bounds>>("hasTransparentBounds",
                                                     {"/a/.matcher('').hasTransparentBounds()", "false"}),
    method<match<false>>("lookingAt", {"/we/.matcher('weir').lookingAt()", "true"}),
    method<match<true>>("matches", {"/we/.matcher('weir').matches()", "false"}),
    method<named_group>("namedGroup",
                        {"def m = /(?<n>[0-9]+)/.matcher('a42'); m.find(); m.namedGroup('n')", "42"}),
    method<pattern_of>("pattern", {"/a+/.matcher('').pattern().pattern()", "a+"}),
    method<set_region>("region", {"/^ei$/.matcher('weir').region(1, 3).find()", "true"}),
    method<region_edge<&Span::end>>("regionEnd", {"/a/.matcher('naïve').regionEnd()", "5"}),
    method<region_edge<&Span::begin>>("regionStart",
                                      {"/a/.matcher('naïve').region(3, 4).regionStart()", "3"}),
    method<replace<true>>("replaceAll", {"/([a-z])([0-9])/.matcher('a1 b2').replaceAll('$2$1')", "1a 2b"}),
    method<replace<false>>("replaceFirst", {"/[0-9]/.matcher('a1 b2').replaceFirst('<$0>')", "a<1> b2"}),
    method<reset>("reset", {"def m = /a/.matcher('a'); m.find(); m.reset().find()", "true"}),
    method<match_edge<&Span::begin>>("start", {"def m = /v/.matcher('naïve'); m.find(); m.start()", "3"}),
    method<group_edge<&Span::begin>>("start", {"def m = /(a)|b/.matcher('b'); m.find(); m.start(1)", "-1"}),
    method<use_bounds<&Matcher::anchoring_bounds>>(
        "useAnchoringBounds",
        {"/^b/.matcher('ab').region(1, 2).useAnchoringBounds(false).useTransparentBounds(true).find()",
         "false"}),
    method<use_pattern>("usePattern",
                        {"def m = /a/.matcher('bab'); m.find(); m.usePattern(/b/).find(); m.start()", "2"}),
    method<use_bounds<&Matcher::transparent_bounds>>(
        "useTransparentBounds",
        {"/a/.matcher('').useTransparentBounds(true).hasTransparentBounds()", "true"}),
};

}  // namespace

extern constexpr Class matcher_class{.name = "java.util.regex.Matcher", .members = members};

}  // namespace sluice::painless
