#include "painless/binding/registry.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "document/map.hpp"
#include "document/object.hpp"
#include "painless/library/groups.hpp"

namespace sluice::painless::registry {
namespace {

std::string short_name_of(std::string_view name) {
  std::string result(name.substr(name.rfind('.') + 1));
  std::ranges::replace(result, '$', '.');
  return result;
}

bool is_same_text(std::string_view a, std::string_view b) { return Value(a).is_identical(b) || a == b; }

class ClassIndex {
 public:
  ClassIndex() {
    for (const auto group : {core_classes, exception_classes, text_classes, number_classes,
                             collection_classes, stream_classes, time_classes, ingest_classes}) {
      for (const Class* definition : group())
        classes.push_back({definition, classes.size(), short_name_of(definition->name)});
    }
    by_kind.fill(&object());
    by_list_flavor.fill(&object());
    by_map_flavor.fill(&object());
    for (const ClassInfo& type : classes) add(type);
    for (ClassInfo& type : classes) find_ancestors(type);
  }

  [[nodiscard]] const ClassInfo& object() const { return classes.front(); }
  [[nodiscard]] const ClassInfo* find(std::string_view name) const {
    const Value* number = names_.find(name);
    return number != nullptr ? &classes[static_cast<std::size_t>(number->as_integer())] : nullptr;
  }

  /// An object type's name is a constant, so its address hints at the class, and saves hashing the text.
  [[nodiscard]] const ClassInfo& of_object(std::string_view name) const {
    std::atomic<const ClassInfo*>& hint =
        hints_[bytes::mix(0, reinterpret_cast<std::uintptr_t>(name.data())) % hints_.size()];
    const ClassInfo* hinted = hint.load(std::memory_order_relaxed);
    if (hinted != nullptr && is_same_text(hinted->name(), name)) return *hinted;
    const ClassInfo* found = find(name);
    if (hinted == nullptr) hint.store(found, std::memory_order_relaxed);
    return found != nullptr ? *found : object();
  }

  std::vector<ClassInfo> classes;
  std::array<const ClassInfo*, 16> by_kind{};
  std::array<const ClassInfo*, 256> by_list_flavor{};
  std::array<const ClassInfo*, 256> by_map_flavor{};

 private:
  void add(const ClassInfo& type) {
    const Class& definition = *type.definition;
    const Value number = static_cast<std::int64_t>(type.number);
    names_.set(definition.name, number);
    if (!definition.hidden || !names_.contains(std::string_view(type.short_name)))
      names_.set(std::string_view(type.short_name), number);
    if (definition.kind == Kind::list) by_list_flavor[definition.flavor] = &type;
    if (definition.kind == Kind::map) by_map_flavor[definition.flavor] = &type;
    if (definition.flavor == 0) by_kind[static_cast<std::size_t>(definition.kind)] = &type;
  }

  void find_ancestors(ClassInfo& type) {
    if (type.ancestors.any()) return;
    type.ancestors.set(type.number).set(object().number);
    for (std::string_view rest = type.definition->extends; !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
      if (const ClassInfo* parent = find(name)) {
        find_ancestors(classes[parent->number]);
        type.ancestors |= parent->ancestors;
      }
    }
  }

  Arena arena_;
  Map names_{arena_, 2 * ClassInfo::most_classes};
  mutable std::array<std::atomic<const ClassInfo*>, 1024> hints_{};
};

const ClassIndex& class_index() {
  static const ClassIndex index;
  return index;
}

/// The methods by name and arity. Each one's Selector is worked out when it is first asked for.
class MethodIndex {
 public:
  MethodIndex() {
    for (const ClassInfo& type : classes()) {
      for (const Member& member : type.definition->members) {
        if (member.role != Role::method) continue;
        Value& number = first_of_name(member.name);
        declarations_.push_back({&type, &member, number});
        number = static_cast<std::int64_t>(declarations_.size() - 1);
      }
    }
    selectors_ = std::vector<Slot>(declarations_.size());
  }

  const Selector* find(std::string_view name, std::size_t arity) {
    for (Value at = names_.get(name); !at.is_null(); at = declarations_[position(at)].next) {
      if (declarations_[position(at)].member->arity() != arity) continue;
      Slot& slot = selectors_[position(at)];
      std::call_once(slot.built, [&] { slot.selector = build(at, arity); });
      return &slot.selector;
    }
    return nullptr;
  }

 private:
  struct Declaration {
    const ClassInfo* owner;
    const Member* member;
    Value next;  // the position of another with the same name, or null
  };
  struct Slot {
    std::once_flag built;
    Selector selector;
  };

  static std::size_t position(Value number) { return static_cast<std::size_t>(number.as_integer()); }
  Value& first_of_name(const Key& name) {
    Value* found = names_.find(name);
    return found != nullptr ? *found : names_.add(name, {});
  }

  // Of the ancestors that declare the method, the one with the longest ancestry overrides the rest.
  [[nodiscard]] Selector build(Value first, std::size_t arity) const {
    std::vector<const Member*> members(classes().size());
    std::vector<std::size_t> ranks(classes().size());
    for (Value at = first; !at.is_null(); at = declarations_[position(at)].next) {
      const Declaration& declaration = declarations_[position(at)];
      if (declaration.member->arity() != arity) continue;
      const std::size_t rank = declaration.owner->ancestors.count();
      for (const ClassInfo& type : classes()) {
        if (!type.is_a(*declaration.owner) || rank < ranks[type.number]) continue;
        members[type.number] = declaration.member;
        ranks[type.number] = rank;
      }
    }
    return Selector(std::move(members));
  }

  Arena arena_;
  Map names_{arena_, 1024};
  std::vector<Declaration> declarations_;
  std::vector<Slot> selectors_;
};

const Member* declared(const ClassInfo& type, Role role, std::string_view name, std::size_t arity) {
  for (const Member& member : type.definition->members) {
    if (member.role == role && member.name == name && member.arity() == arity) return &member;
  }
  return nullptr;
}

}  // namespace

const std::vector<ClassInfo>& classes() { return class_index().classes; }

const ClassInfo* find_class(std::string_view name) { return class_index().find(name); }

const ClassInfo& class_of(Value value) {
  const ClassIndex& index = class_index();
  if (value.is_map()) return *index.by_map_flavor[value.as_map().flavor];
  if (value.is_list()) return *index.by_list_flavor[value.as_list().flavor];
  if (!value.is_object()) return *index.by_kind[static_cast<std::size_t>(value.kind())];
  return index.of_object(value.as_object().type().java_name);
}

const ClassInfo& class_of_kind(Kind kind) { return *class_index().by_kind[static_cast<std::size_t>(kind)]; }

const Selector* find_selector(std::string_view name, std::size_t arity) {
  static MethodIndex index;
  return index.find(name, arity);
}

const Member* find_static(const ClassInfo& type, Role role, std::string_view name, std::size_t arity) {
  if (const Member* own = declared(type, role, name, arity); own != nullptr || role == Role::constructor)
    return own;
  for (const ClassInfo& ancestor : classes()) {
    const Member* inherited = type.is_a(ancestor) ? declared(ancestor, role, name, arity) : nullptr;
    if (inherited != nullptr) return inherited;
  }
  return nullptr;
}

std::vector<std::string_view> member_names(const ClassInfo* type, Role role) {
  std::vector<std::string_view> names;
  for (const ClassInfo& owner : classes()) {
    if (type != nullptr && !type->is_a(owner)) continue;
    for (const Member& member : owner.definition->members) {
      if (member.role == role) names.push_back(member.name);
    }
  }
  return names;
}

}  // namespace sluice::painless::registry
