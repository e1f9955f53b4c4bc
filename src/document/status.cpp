#include "document/status.hpp"

#include <algorithm>

#include "document/java.hpp"
#include "document/text.hpp"

namespace sluice {

Value Error::message(Arena& arena) const {
  if (format.data() == nullptr) return {};
  Text text(arena, 2 * format.size());
  std::string_view rest = format;
  for (const Value argument : arguments) {
    const std::size_t gap = rest.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(rest.substr(0, gap));
    java::append(text, argument);
    rest.remove_prefix(gap + 2);
  }
  text.append(rest);
  return text.finish();
}

Status make_error(Arena& arena, const ErrorType& type, Status cause, std::string_view format,
                  std::initializer_list<Value> arguments) {
  const std::span kept(arena.allocate_array<Value>(arguments.size()), arguments.size());
  std::ranges::copy(arguments, kept.begin());
  return Status{arena.make<Error>(&type, format, kept, cause.get())};
}

}  // namespace sluice
