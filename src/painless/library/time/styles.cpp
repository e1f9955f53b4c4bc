// The enums of java.time.format.

#include "painless/library/time/enums.hpp"

namespace sluice::painless::java_time {
namespace {

using datetime::ResolverStyle;
using datetime::SignStyle;
using datetime::TextStyle;

bool is_standalone(TextStyle self) { return enum_ordinal(self) % 2 == 1; }

template <bool standalone>
TextStyle in_context(TextStyle self) {
  return static_cast<TextStyle>(enum_ordinal(self) / 2 * 2 + (standalone ? 1 : 0));
}

constexpr Member text_style_members[] = {
    static_field<enum_constant<TextStyle, 0>>("FULL", {"TextStyle.FULL", "FULL"}),
    static_field<enum_constant<TextStyle, 1>>("FULL_STANDALONE",
                                              {"TextStyle.FULL_STANDALONE", "FULL_STANDALONE"}),
    static_field<enum_constant<TextStyle, 2>>("SHORT", {"TextStyle.SHORT", "SHORT"}),
    static_field<enum_constant<TextStyle, 3>>("SHORT_STANDALONE",
                                              {"TextStyle.SHORT_STANDALONE", "SHORT_STANDALONE"}),
    static_field<enum_constant<TextStyle, 4>>("NARROW", {"TextStyle.NARROW", "NARROW"}),
    static_field<enum_constant<TextStyle, 5>>("NARROW_STANDALONE",
                                              {"TextStyle.NARROW_STANDALONE", "NARROW_STANDALONE"}),
    static_method<enum_value_of<TextStyle>>("valueOf", {"TextStyle.valueOf('SHORT')", "SHORT"}).folded(),
    static_method<enum_values<TextStyle>>("values", {"TextStyle.values()[1]", "FULL_STANDALONE"}),
    method<enum_compare<TextStyle>>(
        "compareTo", {"TextStyle.FULL_STANDALONE.compareTo(TextStyle.NARROW_STANDALONE)", "-4"}),
    method<enum_name<TextStyle>>("name", {"TextStyle.FULL_STANDALONE.name()", "FULL_STANDALONE"}),
    method<enum_ordinal<TextStyle>>("ordinal", {"TextStyle.FULL_STANDALONE.ordinal()", "1"}),
    method<in_context<false>>("asNormal", {"TextStyle.SHORT_STANDALONE.asNormal()", "SHORT"}),
    method<in_context<true>>("asStandalone", {"TextStyle.FULL.asStandalone()", "FULL_STANDALONE"}),
    method<is_standalone>("isStandalone", {"TextStyle.NARROW.isStandalone()", "false"}),
};

constexpr Member resolver_style_members[] = {
    static_field<enum_constant<ResolverStyle, 0>>("STRICT", {"ResolverStyle.STRICT", "STRICT"}),
    static_field<enum_constant<ResolverStyle, 1>>("SMART", {"ResolverStyle.SMART", "SMART"}),
    static_field<enum_constant<ResolverStyle, 2>>("LENIENT", {"ResolverStyle.LENIENT", "LENIENT"}),
    static_method<enum_value_of<ResolverStyle>>("valueOf", {"ResolverStyle.valueOf('LENIENT')", "LENIENT"})
        .folded(),
    static_method<enum_values<ResolverStyle>>("values", {"ResolverStyle.values()[1]", "SMART"}),
    method<enum_compare<ResolverStyle>>("compareTo",
                                        {"ResolverStyle.SMART.compareTo(ResolverStyle.LENIENT)", "-1"}),
    method<enum_name<ResolverStyle>>("name", {"ResolverStyle.SMART.name()", "SMART"}),
    method<enum_ordinal<ResolverStyle>>("ordinal", {"ResolverStyle.SMART.ordinal()", "1"}),
};

constexpr Member sign_style_members[] = {
    static_field<enum_constant<SignStyle, 0>>("NORMAL", {"SignStyle.NORMAL", "NORMAL"}),
    static_field<enum_constant<SignStyle, 1>>("ALWAYS", {"SignStyle.ALWAYS", "ALWAYS"}),
    static_field<enum_constant<SignStyle, 2>>("NEVER", {"SignStyle.NEVER", "NEVER"}),
    static_field<enum_constant<SignStyle, 3>>("NOT_NEGATIVE", {"SignStyle.NOT_NEGATIVE", "NOT_NEGATIVE"}),
    static_field<enum_constant<SignStyle, 4>>("EXCEEDS_PAD", {"SignStyle.EXCEEDS_PAD", "EXCEEDS_PAD"}),
    static_method<enum_value_of<SignStyle>>("valueOf", {"SignStyle.valueOf('NEVER')", "NEVER"}).folded(),
    static_method<enum_values<SignStyle>>("values", {"SignStyle.values()[1]", "ALWAYS"}),
    method<enum_compare<SignStyle>>("compareTo", {"SignStyle.ALWAYS.compareTo(SignStyle.EXCEEDS_PAD)", "-3"}),
    method<enum_name<SignStyle>>("name", {"SignStyle.ALWAYS.name()", "ALWAYS"}),
    method<enum_ordinal<SignStyle>>("ordinal", {"SignStyle.ALWAYS.ordinal()", "1"}),
};

}  // namespace

extern constexpr Class text_style_class{
    .name = "java.time.format.TextStyle", .extends = "Comparable", .members = text_style_members};
extern constexpr Class resolver_style_class{
    .name = "java.time.format.ResolverStyle", .extends = "Comparable", .members = resolver_style_members};
extern constexpr Class sign_style_class{
    .name = "java.time.format.SignStyle", .extends = "Comparable", .members = sign_style_members};

}  // namespace sluice::painless::java_time
