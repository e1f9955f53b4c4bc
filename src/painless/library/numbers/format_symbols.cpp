#include "document/utf8.hpp"
#include "painless/binding/bind.hpp"
#include "painless/library/numbers/decimal_format.hpp"

namespace sluice::painless {
namespace {

FormatSymbols* make_for(Context& context, const Locale& locale) {
  return context.arena().make<FormatSymbols>(number_symbols(context.arena(), locale));
}
FormatSymbols* make(Context& context) { return make_for(context, default_locale); }

template <std::string_view NumberSymbols::* symbol>
char16_t get(const FormatSymbols& self) {
  std::size_t offset = 0;
  return static_cast<char16_t>(utf8::next(self.value.*symbol, offset));
}

template <std::string_view NumberSymbols::* symbol>
void set(Context& context, FormatSymbols& self, char16_t character) {
  self.value.*symbol = java::to_string(context.arena(), character);
}

constexpr Member members[] = {
    constructor<make>({"new DecimalFormatSymbols().getGroupingSeparator()", ","}),
    constructor<make_for>({"new DecimalFormatSymbols(Locale.ITALY).getGroupingSeparator()", "."}),
    static_method<make>("getInstance", {"DecimalFormatSymbols.getInstance().getDecimalSeparator()", "."}),
    static_method<make_for>("getInstance",
                            {"DecimalFormatSymbols.getInstance(Locale.FRANCE).getDecimalSeparator()", ","}),
    method<get<&NumberSymbols::decimal>>("getDecimalSeparator",
                                         {"new DecimalFormatSymbols(Locale.US).getDecimalSeparator()", "."}),
    method<set<&NumberSymbols::decimal>>("setDecimalSeparator",
                                         {"def s = new DecimalFormatSymbols(); s.setDecimalSeparator((char) "
                                          "'_'); new DecimalFormat('#,##0.0', s).format(-1234)",
                                          "-1,234_0"}),
    method<get<&NumberSymbols::grouping>>(
        "getGroupingSeparator", {"new DecimalFormatSymbols(Locale.US).getGroupingSeparator()", ","}),
    method<set<&NumberSymbols::grouping>>(
        "setGroupingSeparator", {"def s = new DecimalFormatSymbols(); s.setGroupingSeparator((char) '_'); "
                                 "new DecimalFormat('#,##0.0', s).format(-1234)",
                                 "-1_234.0"}),
    method<get<&NumberSymbols::minus>>("getMinusSign",
                                       {"new DecimalFormatSymbols(Locale.US).getMinusSign()", "-"}),
    method<set<&NumberSymbols::minus>>("setMinusSign",
                                       {"def s = new DecimalFormatSymbols(); s.setMinusSign((char) '_'); new "
                                        "DecimalFormat('#,##0.0', s).format(-1234)",
                                        "_1,234.0"}),
};

}  // namespace

extern constexpr Class format_symbols_class{.name = "java.text.DecimalFormatSymbols", .members = members};

}  // namespace sluice::painless
