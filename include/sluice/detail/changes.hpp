#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "sluice/as_json.hpp"

namespace sluice::detail {

/// An untouched string of a result is the very text that came in.
inline bool is_same_text(std::string_view a, std::string_view b) {
  return a.size() == b.size() && (a.data() == b.data() || a == b);
}

/// Whether the value would be copied out as this JSON. It may deny it for a map in another order.
template <JsonValue Json>
bool is_unchanged(const Json& json, const View& value) {
  switch (value.type()) {
    case View::Type::null: return json.is_null();
    case View::Type::boolean: return json.is_boolean() && json.template get<bool>() == value.as_bool();
    case View::Type::integer:
      if (json.is_number_unsigned())
        return std::cmp_equal(json.template get<std::uint64_t>(), value.as_integer());
      return json.is_number_integer() && json.template get<std::int64_t>() == value.as_integer();
    case View::Type::floating:  // by bits, since -0.0 equals 0.0
      return json.is_number_float() && std::bit_cast<std::uint64_t>(json.template get<double>()) ==
                                           std::bit_cast<std::uint64_t>(value.as_double());
    case View::Type::string:
      return json.is_string() &&
             is_same_text(json.template get_ref<const typename Json::string_t&>(), value.as_string());
    case View::Type::list:
    case View::Type::map: {
      const bool is_map = value.type() == View::Type::map;
      if ((is_map ? !json.is_object() : !json.is_array()) || json.size() != value.size()) return false;
      auto old = json.begin();
      for (const View::Member& member : value) {
        if ((is_map && !is_same_text(old.key(), member.key)) || !is_unchanged(*old++, member.value))
          return false;
      }
      return true;
    }
    default: return false;
  }
}

/// What turns a JSON object into the result of its run, leaving in place what the pipeline has not touched.
/// The result borrows the object's strings, and building may throw, so all are worked out before any is made.
template <JsonValue Json>
class Changes {
 public:
  static void make(Json& object, const View& result) {
    Changes changes;
    Change last = changes.compare(object, result);
    for (Change& change : changes.earlier_) change.apply();
    last.apply();
  }

 private:
  using Object = Json::object_t;

  struct Change {
    Object* object;
    Object::iterator first_stale;
    Object::iterator next_kept;
    /// Only in an object's last change, which may end its iterators.
    Object fresh{};

    void apply() {
      object->erase(first_stale, next_kept);
      if (object->size() < fresh.size()) object->swap(fresh);
      if (!fresh.empty()) object->merge(fresh);
    }
  };

  /// Returns the object's last change. A result lists the members that it has kept first, and in their order;
  /// if it does not, fewer are kept.
  Change compare(Json& object, const View& map) {
    Object& members = *object.template get_ptr<Object*>();
    Change last{&members, members.begin(), members.end()};
    auto old = members.begin();
    for (const View::Member& member : map) {
      while (old != members.end() && !is_same_text(old->first, member.key)) ++old;
      if (old == members.end() || !keeps(old->second, member.value)) {
        add_member<Json>(last.fresh, member);
        continue;
      }
      if (last.first_stale != old) earlier_.push_back({&members, last.first_stale, old});
      last.first_stale = ++old;
    }
    return last;
  }

  bool keeps(Json& old, const View& value) {
    if (!old.is_object() || value.type() != View::Type::map) return is_unchanged(old, value);
    Change last = compare(old, value);
    if (last.first_stale != last.next_kept || !last.fresh.empty()) earlier_.push_back(std::move(last));
    return true;
  }

  std::vector<Change> earlier_;
};

/// Replaces a JSON object with the result of its run, wholly or not at all.
template <JsonValue Json>
void assign_result(Json& object, const View& result) {
  // Values that know their parents cannot be moved in behind their backs.
  if constexpr (has_nodes<Json> && JSON_DIAGNOSTICS == 0) {
    Changes<Json>::make(object, result);
  } else {
    object = as_json<Json>(result);
  }
}

}  // namespace sluice::detail
