#include "document/utf8.hpp"
#include "painless/library/text/unicode.hpp"
#include "painless/library/time/enums.hpp"

namespace sluice::painless {

using unicode::Form;

template <>
struct java_time::Constants<Form> : InJavaOrder<Form> {
  static constexpr std::array<std::string_view, 4> names{"NFD", "NFC", "NFKD", "NFKC"};
};
template <>
struct java_time::Java<Form> : NamedEnum<Form> {
  static constexpr ObjectType type{"java.text.Normalizer$Form"};
};

namespace {

using namespace java_time;

std::string_view normalized(Context& context, std::string_view text, Form form) {
  return utf8::is_ascii(text) ? text : unicode::normalize(context.arena(), text, form);
}

bool is_normalized(Context& context, std::string_view text, Form form) {
  return normalized(context, text, form) == text;
}

constexpr Member members[] = {
    static_method<is_normalized>("isNormalized",
                                 {"Normalizer.isNormalized('é', Normalizer.Form.NFD)", "false"}),
    static_method<normalized>("normalize", {"Normalizer.normalize('ﬁ²', Normalizer.Form.NFKC)", "fi2"}),
};

constexpr Member form_members[] = {
    static_field<enum_constant<Form, 0>>("NFD", {"Normalizer.Form.NFD", "NFD"}),
    static_field<enum_constant<Form, 1>>("NFC", {"Normalizer.Form.NFC", "NFC"}),
    static_field<enum_constant<Form, 2>>("NFKD", {"Normalizer.Form.NFKD", "NFKD"}),
    static_field<enum_constant<Form, 3>>("NFKC", {"Normalizer.Form.NFKC", "NFKC"}),
    static_method<enum_value_of<Form>>("valueOf", {"Normalizer.Form.valueOf('NFC')", "NFC"}),
    static_method<enum_values<Form>>("values", {"Normalizer.Form.values()[2]", "NFKD"}),
    method<enum_compare<Form>>("compareTo", {"Normalizer.Form.NFKC.compareTo(Normalizer.Form.NFC)", "2"}),
    method<enum_name<Form>>("name", {"Normalizer.Form.NFC.name()", "NFC"}),
    method<enum_ordinal<Form>>("ordinal", {"Normalizer.Form.NFC.ordinal()", "1"}),
};

}  // namespace

extern constexpr Class normalizer_class{.name = "java.text.Normalizer", .members = members};
extern constexpr Class normalizer_form_class{
    .name = "java.text.Normalizer$Form", .extends = "Comparable", .members = form_members};

}  // namespace sluice::painless
