#include <algorithm>

#include "painless/binding/bind.hpp"
#include "painless/library/ingest/field.hpp"

namespace sluice::painless {
namespace {

Field* field(Context& context, const NestedDocument& self, std::string_view name) {
  return context.arena().make<Field>(self.fields, name);
}
bool is_empty(const NestedDocument& self) { return self.fields->empty(); }
std::int32_t size(const NestedDocument& self) { return static_cast<std::int32_t>(self.fields->size()); }

std::size_t position(const NestedDocument& self) {
  const std::span<Value> siblings = self.parent.values();
  const auto found =
      std::ranges::find_if(siblings, [&](Value sibling) { return sibling.is_identical(self.fields); });
  return static_cast<std::size_t>(found - siblings.begin());
}

bool exists(const NestedDocument& self) { return position(self) < self.parent.values().size(); }

Status remove(Context& context, const NestedDocument& self) {
  const Value index = static_cast<std::int32_t>(position(self));
  return call_method(context, "removeValue", &self.parent, {&index, 1}).error();
}

constexpr Member members[] = {
    method<exists>("exists", {"def d = field('a').doc(); ctx.a.clear(); d.exists()", "false"}),
    method<field>("field", {"field('a').doc().field('b.c').set(1); ctx", "{a=[{b={c=1}}]}"}),
    method<is_empty>("isEmpty", {"field('a').doc().isEmpty()", "true"}),
    method<remove>("remove",
                   {"ctx.a = [['b': 1], ['b': 2]]; field('a').doc(0).remove(); ctx", "{a=[{b=2}]}"}),
    method<size>("size", {"ctx.a = ['b': 1]; field('a').doc(0).size()", "1"}),
};

}  // namespace

extern constexpr Class nested_document_class{.name = NestedDocument::object_type.java_name,
                                             .members = members};

}  // namespace sluice::painless
