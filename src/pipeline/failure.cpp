#include "pipeline/failure.hpp"

#include "document/ascii.hpp"
#include "document/json.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/utf8.hpp"

namespace sluice {
namespace {

/// "java.lang.IllegalArgumentException" is "illegal_argument_exception".
std::string_view rest_name(Arena& arena, const ErrorType& type) {
  Text name(arena);
  for (const char letter : type.java_name.substr(type.java_name.rfind('.') + 1)) {
    if (ascii::to_lower(letter) != letter && name.size() > 0) name.append('_');
    name.append(ascii::to_lower(letter));
  }
  return name.finish();
}

/// A message may quote a huge value, and a Failure holds it several times.
Value reason(Arena& arena, const Error& error) {
  constexpr std::size_t longest = std::size_t{1} << 20U;
  const Value message = error.message(arena);
  if (message.is_null() || message.as_string().size() <= longest) return message;
  const std::string_view start = message.as_string().substr(0, longest);
  Text cut(arena);
  cut.append(start.substr(0, utf8::valid_prefix(start)));
  cut.append("...");
  return cut.finish();
}

Map* error_object(Arena& arena, const Error& error) {
  Map* object = Map::make(arena);
  object->add("type", rest_name(arena, *error.type));
  object->add("reason", reason(arena, error));
  if (error.details != nullptr) {
    for (const Map::Entry& detail : *error.details) object->set(detail.key, detail.value);
  }
  return object;
}

Map* error_body(Arena& arena, const Error& error) {
  Map* body = Map::make(arena);
  Map* outermost = error_object(arena, error);
  body->add("root_cause", List::of(arena, {{Value(outermost)}}));
  for (const Map::Entry& member : *outermost) body->add(member.key, member.value);
  Map* outer = body;
  std::size_t depth = 0;
  constexpr std::size_t longest_chain = 100;
  for (const Error* cause = error.cause; cause != nullptr && ++depth < longest_chain; cause = cause->cause) {
    outer = &outer->add("caused_by", error_object(arena, *cause)).as_map();
  }
  return body;
}

}  // namespace

Failure describe_failure(const Error& error, const StepInfo* step) {
  Arena arena;  // the document's own may be at its limit
  Map* body = error_body(arena, error);
  Text json(arena, 512);
  json::write(json, body);
  Failure failure{
      .type = std::string(body->get("type").as_string()),
      .message = std::string(java::to_string(arena, body->get("reason"))),
      .root_cause = std::string(java::to_string(
          arena, error.cause != nullptr ? reason(arena, error.root_cause()) : body->get("reason"))),
      .json = std::string(json.view())};
  if (const Value stack = body->get("script_stack"); stack.is_list()) {
    failure.message += ": " + failure.root_cause;
    for (const Value line : stack.as_list())
      failure.message.append("\n").append(java::to_string(arena, line));
  }
  if (step != nullptr) {
    failure.processor = step->type;
    failure.tag = step->tag;
    failure.pipeline = step->pipeline;
    failure.place = step->place;
  }
  return failure;
}

}  // namespace sluice
