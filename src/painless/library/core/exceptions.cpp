#include "painless/binding/bind.hpp"
#include "painless/runtime/thrown.hpp"

namespace sluice::painless {
namespace {

using Message = std::optional<std::string_view>;

Value message(Context& context, const Thrown& self) { return self.error.message(context.arena()); }

Message get_message(Context& context, const Thrown& self) {
  return Binding<Message>::from(message(context, self));
}

ArrayOf<Kind::null> stack_trace(Context& context, const Thrown& /*self*/) {
  return {List::make(context.arena())};
}

Thrown* make(Context& context, const ErrorType& type, Message text) {
  return Thrown::make(context.arena(), *(text ? context.fail(type, "{}", *text) : context.fail(type)).get());
}

template <const ErrorType& type>
Thrown* with_message(Context& context, Message text) {
  return make(context, type, text);
}

template <const ErrorType& type>
Thrown* without_message(Context& context) {
  return make(context, type, std::nullopt);
}

template <const ErrorType& type>
constexpr Member constructors[] = {
    constructor<without_message<type>>({"new IllegalStateException().getMessage()", "null"}),
    constructor<with_message<type>>(
        {"new IllegalStateException('dry')", "java.lang.IllegalStateException: dry"}),
};

constexpr Member exception_members[] = {
    constructors<errors::exception>[0],
    constructors<errors::exception>[1],
    method<get_message>("getLocalizedMessage", {"new Exception('dry').getLocalizedMessage()", "dry"}),
    method<get_message>("getMessage", {"try { Integer.parseInt('x') } catch (Exception e) { e.getMessage() }",
                                       "For input string: \"x\""}),
    method<stack_trace>("getStackTrace", {"new Exception().getStackTrace().length >= 0", "true"}),
};

constexpr Class exception_class{.name = errors::exception.java_name, .members = exception_members};

template <const ErrorType& type>
constexpr Class subclass{
    .name = type.java_name, .extends = type.parent->java_name, .members = constructors<type>};

template <const ErrorType& type>
constexpr Class catchable{.name = type.java_name, .extends = type.parent->java_name};

constexpr ErrorType array_store{"java.lang.ArrayStoreException", &errors::runtime};
constexpr ErrorType security{"java.lang.SecurityException", &errors::runtime};
constexpr ErrorType no_such_field{"java.lang.NoSuchFieldException", &errors::exception};
constexpr ErrorType no_such_method{"java.lang.NoSuchMethodException", &errors::exception};
constexpr ErrorType illegal_access{"java.lang.IllegalAccessException", &errors::exception};
constexpr ErrorType class_not_found{"java.lang.ClassNotFoundException", &errors::exception};
constexpr ErrorType interrupted{"java.lang.InterruptedException", &errors::exception};
constexpr ErrorType format_conversion{"java.util.IllegalFormatConversionException", &errors::illegal_format};
constexpr ErrorType missing_argument{"java.util.MissingFormatArgumentException", &errors::illegal_format};
constexpr ErrorType unknown_conversion{"java.util.UnknownFormatConversionException", &errors::illegal_format};
constexpr ErrorType input_mismatch{"java.util.InputMismatchException", &errors::no_such_element};
constexpr ErrorType text_parse{"java.text.ParseException", &errors::exception};
constexpr ErrorType date_time{"java.time.DateTimeException", &errors::runtime};
constexpr ErrorType date_time_parse{"java.time.format.DateTimeParseException", &date_time};
constexpr ErrorType unsupported_temporal{"java.time.temporal.UnsupportedTemporalTypeException", &date_time};
constexpr ErrorType zone_rules{"java.time.zone.ZoneRulesException", &date_time};

}  // namespace

Classes exception_classes() {
  static constexpr const Class* classes[] = {
      &exception_class,
      &subclass<errors::runtime>,
      &subclass<errors::arithmetic>,
      &subclass<errors::class_cast>,
      &subclass<errors::illegal_argument>,
      &subclass<errors::illegal_state>,
      &subclass<errors::index_out_of_bounds>,
      &subclass<errors::array_index_out_of_bounds>,
      &subclass<errors::string_index_out_of_bounds>,
      &subclass<errors::negative_array_size>,
      &subclass<errors::null_pointer>,
      &subclass<errors::number_format>,
      &subclass<errors::unsupported_operation>,
      &subclass<errors::concurrent_modification>,
      &subclass<errors::no_such_element>,
      &subclass<errors::empty_stack>,
      &catchable<errors::illegal_format>,
      &subclass<array_store>,
      &subclass<security>,
      &subclass<no_such_field>,
      &subclass<no_such_method>,
      &subclass<illegal_access>,
      &subclass<class_not_found>,
      &subclass<interrupted>,
      &catchable<format_conversion>,
      &catchable<missing_argument>,
      &catchable<unknown_conversion>,
      &subclass<input_mismatch>,
      &catchable<text_parse>,
      &subclass<date_time>,
      &catchable<date_time_parse>,
      &subclass<unsupported_temporal>,
      &subclass<zone_rules>,
  };
  return classes;
}

}  // namespace sluice::painless
