#pragma once

#include <span>
#include <string_view>

#include "painless/library/collections/elements.hpp"

// The members that every list class declares for itself.
namespace sluice::painless::collections {

template <ListClass type>
List* empty_list(Context& context) {
  return make_list(context, type, {});
}

template <ListClass type>
Result<List*> list_of(Context& context, Elements source) {
  List* list = make_list(context, type, {});
  return then_give(add_each(context, {list}, source.items(context.arena())).error(), list);
}

inline Value clone_list(Context& context, const List& self) {
  return make_list(context, static_cast<ListClass>(self.flavor), self.items());
}

/// A class without members of its own is hidden.
constexpr Class list_class_of(ListClass type, std::string_view name, std::string_view extends,
                              std::span<const Member> members = {}) {
  return {.name = name,
          .extends = extends,
          .members = members,
          .kind = Kind::list,
          .flavor = type,
          .hidden = members.empty()};
}

}  // namespace sluice::painless::collections
