#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "document/map.hpp"
#include "painless/binding/array.hpp"
#include "painless/binding/class.hpp"
#include "painless/binding/work.hpp"

namespace sluice::painless {

/// A class of the library, with its ancestry worked out.
struct ClassInfo {
  static constexpr std::size_t most_classes = 384;

  const Class* definition;
  std::size_t number;
  std::string short_name;
  std::bitset<most_classes> ancestors{};  ///< itself too

  [[nodiscard]] std::string_view name() const { return definition->name; }
  [[nodiscard]] bool is_a(const ClassInfo& other) const { return ancestors[other.number]; }
};

constexpr Kind next_kind(Kind kind) { return static_cast<Kind>(static_cast<std::uint8_t>(kind) + 1); }

/// Whether the value's kind alone tells its class.
inline bool is_plain(Value value) {
  if (value.kind() < Kind::list) return true;
  return value.is_map() ? value.as_map().flavor == 0 : value.is_list() && value.as_list().flavor == 0;
}

/// What one name and number of arguments means for each class of receiver. Null where there is no such
/// method.
class Selector {
 public:
  Selector() = default;
  explicit Selector(std::vector<const Member*> by_class);

  [[nodiscard]] const Member* for_class(const ClassInfo& type) const { return by_class_[type.number]; }
  [[nodiscard]] const Member* for_value(Value receiver) const {
    return is_plain(receiver) ? by_kind_[static_cast<std::size_t>(receiver.kind())] : for_class_of(receiver);
  }

 private:
  [[nodiscard]] const Member* for_class_of(Value receiver) const;

  std::array<const Member*, static_cast<std::size_t>(Kind::object)> by_kind_{};
  std::vector<const Member*> by_class_;
};

/// The library's index, built on first use. Any number of threads may use it.
namespace registry {

const std::vector<ClassInfo>& classes();
/// By its full name, or as scripts call it. Null if there is none.
const ClassInfo* find_class(std::string_view name);
/// Object, for an array and for anything that has no class in the library.
const ClassInfo& class_of(Value value);
/// Of the plain values of that kind.
const ClassInfo& class_of_kind(Kind kind);

/// Null if no class has such a method.
const Selector* find_selector(std::string_view name, std::size_t arity);
/// A static method, constructor or static field, of the class or of an ancestor.
const Member* find_static(const ClassInfo& type, Role role, std::string_view name, std::size_t arity);
/// The names of the members that the class has, or that any class has, for suggestions.
std::vector<std::string_view> member_names(const ClassInfo* type, Role role);

}  // namespace registry

/// False for the commonest members that only look at what they are given.
bool may_keep_arguments(std::string_view member_name);

/// Checks the arguments, which it may replace, and calls the member.
inline Result<Value> call_member(Context& context, const Member& member, Value* arguments) {
  for (std::size_t index = 0; index < member.parameters.size(); ++index) {
    const JavaType& type = *member.parameters[index];
    if ((type.kinds & kinds_of(arguments[index].kind())) != 0) continue;
    const Result<Value> admitted = admit(context, type, arguments[index]);
    if (!admitted) return admitted;
    arguments[index] = *admitted;
  }
  if (!std::all_of(arguments, arguments + member.parameters.size(), is_small)) {
    count_operands(context, member, reads_of(member.name), arguments);
    if (may_keep_arguments(member.name))
      context.note_stored(std::span(arguments, member.parameters.size()).last(member.arity()));
  }
  return member.invoke(context, arguments);
}

/// The Java name of the value's class, for messages.
std::string_view class_name_of(Value value);

/// Calls a method of `arguments[0]`. The selector is null if no class has it.
Result<Value> dispatch(Context& context, const Selector* selector, std::string_view name,
                       std::span<Value> arguments);

Status null_receiver(Context& context, std::string_view member_name);

}  // namespace sluice::painless
