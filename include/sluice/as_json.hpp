#pragma once

#include <cstddef>
#include <limits>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "sluice/json_value.hpp"
#include "sluice/view.hpp"

namespace sluice {
namespace detail {

template <JsonValue Json>
Json make_json(const View& view);

/// Whether its objects are std::maps, unlike an ordered_json's.
template <JsonValue Json>
inline constexpr bool has_nodes = requires(Json::object_t members) { members.extract(members.begin()); };

/// Builds a copy in the place where it will stay, since moving a basic_json costs about as much as making
/// one.
template <JsonValue Json>
struct CopyOf {
  const View& value;
  operator Json() const { return make_json<Json>(value); }
};

template <JsonValue Json>
void add_member(typename Json::object_t& members, const View::Member& member) {
  if constexpr (has_nodes<Json>) {
    members.emplace_hint(members.end(), std::piecewise_construct, std::tie(member.key),
                         std::tuple(CopyOf<Json>{member.value}));
  } else {
    members.emplace(typename Json::string_t(member.key), make_json<Json>(member.value));
  }
}

template <JsonValue Json>
Json make_object(const View& map) {
  Json object(Json::value_t::object);
  for (const View::Member& member : map)
    add_member<Json>(*object.template get_ptr<typename Json::object_t*>(), member);
#if JSON_DIAGNOSTICS
  object = Json(std::move(object));  // tells the members their parent
#endif
  return object;
}

/// Apart, since the code that each document needs is quicker the smaller it is.
template <JsonValue Json>
[[gnu::noinline]] Json make_other(const View& view) {
  constexpr std::size_t longest_double = std::numeric_limits<double>::max_exponent10;
  switch (view.type()) {
    case View::Type::boolean: return view.as_bool();
    case View::Type::big_integer:
      return view.as_string().size() < longest_double ? Json::parse(view.as_string())
                                                      : Json(view.as_string());
    case View::Type::floating: return view.as_double();
    case View::Type::list: {
      typename Json::array_t items;
      items.reserve(view.size());
      for (const View::Member& item : view) items.emplace_back(CopyOf<Json>{item.value});
      return Json(std::move(items));
    }
    default: return nullptr;
  }
}

template <JsonValue Json>
Json make_json(const View& view) {
  switch (view.type()) {
    case View::Type::string: return Json(view.as_string());
    case View::Type::map: return make_object<Json>(view);
    case View::Type::integer: return view.as_integer();
    default: return make_other<Json>(view);
  }
}

}  // namespace detail

/// Copies a value out of a document. A whole number past 64 bits becomes a double, as in nlohmann's parser,
/// and one past a double's range a string.
template <JsonValue Json = nlohmann::json>
Json as_json(View view) {
  return detail::make_json<Json>(view);
}

}  // namespace sluice
