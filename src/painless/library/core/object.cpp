#include "document/java.hpp"
#include "painless/binding/bind.hpp"
#include "painless/binding/work.hpp"

namespace sluice::painless {
namespace {

std::int32_t hash_code(Value self) { return java::hash_code(self); }

std::string_view to_string(Context& context, Value self) { return java::to_string(context.arena(), self); }

constexpr Member members[] = {
    method<counted_equals>("equals", {"'weir'.equals('weir')", "true"}),
    method<hash_code>("hashCode", {"'weir'.hashCode()", "3645559"}),
    method<to_string>("toString", {"['a': [1, 2.0]].toString()", "{a=[1, 2.0]}"}),
};

}  // namespace

extern constexpr Class object_class{.name = "java.lang.Object", .members = members};

}  // namespace sluice::painless
