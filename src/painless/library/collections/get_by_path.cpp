#include <optional>

#include "document/numbers.hpp"
#include "painless/binding/registry.hpp"
#include "painless/library/collections/elements.hpp"

namespace sluice::painless::collections {
namespace {

/// What the list or map has under that name. `depth` and `path` are for messages.
Result<const Value*> member_of(Context& context, Value container, std::string_view name, std::int32_t depth,
                               std::string_view path) {
  if (container.is_map()) {
    return then(find(context, container.as_map(), name),
                [](const Map::Entry* entry) { return entry != nullptr ? &entry->value : nullptr; });
  }
  if (container.is_null()) {
    return context.fail(errors::null_pointer,
                        R"text(Cannot invoke "Object.getClass()" because "obj" is null)text");
  }
  if (!container.is_list() || is_array(container)) {
    return context.fail(errors::illegal_argument, "Non-container [{}] at [{}], index [{}] in path [{}]",
                        class_name_of(container), name, depth, path);
  }
  const Result<std::int32_t> index = parse_int(context.arena(), name);
  if (!index) {
    return fail_because(index.error(), context.arena(), errors::illegal_argument,
                        "Could not parse [{}] as a int index into list at path [{}] and index [{}]", name,
                        path, depth);
  }
  const List& list = container.as_list();
  if (*index > to_int(list.size())) return nullptr;
  if (const Status valid = check_index(context, list, *index); !valid) return valid;
  return &list[to_size(*index)];
}

Result<Value> follow(Context& context, Value value, std::string_view path, std::optional<Value> fallback) {
  if (path.empty()) return context.fail(errors::illegal_argument, "Missing path");
  if (path.ends_with('.')) return context.fail(errors::illegal_argument, "Trailing '.' in path [{}]", path);
  std::int32_t depth = 0;
  for (std::size_t start = 0; start < path.size(); ++depth) {
    const std::string_view name = path.substr(start, path.find('.', start) - start);
    start += name.size() + 1;
    if (name.empty())
      return context.fail(errors::illegal_argument, "Extra '.' in path [{}] at index [{}]", path, depth);
    const Result<const Value*> member = member_of(context, value, name, depth, path);
    if (!member) return member.error();
    if (*member != nullptr) {
      value = **member;
    } else if (start < path.size()) {
      return context.fail(errors::illegal_argument,
                          "Container does not have [{}], for non-terminal index [{}] in path [{}]", name,
                          depth, path);
    } else if (fallback) {
      return *fallback;
    } else {
      return context.fail(errors::illegal_argument, "Could not find value at path [{}]", path);
    }
  }
  return value;
}

Result<Value> get_by_path(Context& context, Value self, std::string_view path) {
  return follow(context, self, path, std::nullopt);
}

Result<Value> get_by_path_or(Context& context, Value self, std::string_view path, Value fallback) {
  return follow(context, self, path, fallback);
}

constexpr Member members[] = {
    method<get_by_path>("getByPath", {"['a': [7, 8]].getByPath('a.1')", "8"}),
    method<get_by_path_or>("getByPath", {"[['a': 1]].getByPath('0.b', 'none')", "none"}),
};

}  // namespace

extern constexpr Class path_root_class{.name = "PathRoot", .members = members, .hidden = true};

}  // namespace sluice::painless::collections
