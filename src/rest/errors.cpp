#include "rest/errors.hpp"

#include <algorithm>

#include "api/access.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"
#include "pipeline/compiler.hpp"

namespace sluice::rest {
namespace {

Map* exception(Arena& arena, std::string_view type, std::string_view reason) {
  Map* error = Map::make(arena, 8);
  error->add("type", utf8::repair(arena, type));
  error->add("reason", utf8::repair(arena, reason));
  return error;
}

/// `further` holds what Elasticsearch leaves out of `root_cause`.
RestResponse error_response(Arena& arena, int status, Map* root, const Map* further = nullptr) {
  const Value root_cause = root;
  Map* error = Map::make(arena, 16);
  error->add("root_cause", List::of(arena, {&root_cause, 1}));
  for (const Map* part : {static_cast<const Map*>(root), further}) {
    if (part == nullptr) continue;
    for (const Map::Entry& entry : *part) error->add(entry.key, entry.value);
  }
  Map* body = Map::make(arena);
  body->add("error", error);
  body->add("status", status);
  return response_of(arena, body, status);
}

RestResponse unreadable(Arena& arena, std::string_view reason) {
  Map* further = Map::make(arena);
  further->add("caused_by", exception(arena, "x_content_parse_exception", reason));
  return error_response(arena, 400, exception(arena, parse_exception, "Failed to parse content to map"),
                        further);
}

/// The name in "[name] required property is missing".
void add_property_name(Map& error, std::string_view reason) {
  const std::size_t close = reason.find("] ");
  const std::size_t open = reason.rfind('[', close);
  if (close == std::string_view::npos || open == std::string_view::npos) return;
  if (open == 0 || reason.substr(0, open).ends_with("]: "))
    error.add("property_name", reason.substr(open + 1, close - open - 1));
}

struct Culprit {
  std::string_view type;
  Value tag;
  std::string_view option;
};

/// The innermost processor on the way to a place such as "processors[3].grok.patterns[0]".
Culprit find_culprit(Value at, std::string_view place) {
  Culprit culprit;
  for (bool names_type = false; !place.empty();) {
    const std::string_view step = place.substr(0, place.find('.'));
    place.remove_prefix(std::min(step.size() + 1, place.size()));
    const std::string_view key = step.substr(0, step.find('['));
    at = at.is_map() ? at.as_map().get(key) : Value();
    if (at.is_list() && key.size() < step.size()) {
      const auto index = read_long(step.substr(key.size() + 1, step.size() - key.size() - 2));
      at = index && std::cmp_less(*index, at.as_list().size()) ? at.as_list()[*index] : Value();
    }
    if (names_type) {
      culprit = {key, at.is_map() ? at.as_map().get("tag") : Value(), {}};
    } else if (culprit.option.empty()) {
      culprit.option = key;
    }
    names_type = !names_type && (key == "processors" || key == "on_failure" || key == "processor");
  }
  return culprit;
}

Map* script_exception(Arena& arena, const Problem& problem) {
  Map* position = Map::make(arena);
  position->add("offset", Value::narrowest(static_cast<std::int64_t>(utf8::utf16_length(
                              std::string_view(problem.text).substr(0, *problem.offset)))));
  Map* error = exception(arena, "script_exception", "compile error");
  error->add("script", std::string_view(problem.text));
  error->add("lang", "painless");
  error->add("position", position);
  return error;
}

bool is_script_error(const Problem& problem, const Culprit& culprit) {
  return problem.offset &&
         (culprit.option == "if" || (culprit.type == "script" && culprit.option != "description"));
}

Map* exception_of(Arena& arena, const Problem& problem, Value definition) {
  const Culprit culprit = find_culprit(definition, problem.place);
  const bool in_script = is_script_error(problem, culprit);
  Map* error =
      in_script ? script_exception(arena, problem) : exception(arena, parse_exception, problem.message);
  if (!culprit.type.empty()) error->add("processor_type", culprit.type);
  if (culprit.tag.is_string()) error->add("processor_tag", culprit.tag);
  if (!in_script) {
    add_property_name(*error, problem.message);
    return error;
  }
  std::string_view reason = problem.message;
  if (reason.starts_with('[')) reason.remove_prefix(reason.find(' ') + 1);
  error->add("caused_by", exception(arena, illegal_argument, reason));
  return error;
}

}  // namespace

RestResponse response_of(Arena& arena, Value body, int status) {
  return {status, std::string(detail::Access::view(arena, body).json())};
}

RestResponse explain_refused_definition(const DefinitionError& error, std::string_view body) {
  const std::vector<Problem>& problems = error.problems();
  Arena arena;
  const Result<Value> read = read_commented_json(arena, body, Nesting::deepest_document);
  if (!read) return unreadable(arena, problems.front().message);

  const Value definition =
      read->is_map() && read->as_map().contains("docs") ? read->as_map().get("pipeline") : *read;
  Map* further = Map::make(arena);
  Map* first = exception_of(arena, problems.front(), definition);
  if (const Value cause = first->get("caused_by"); first->erase("caused_by"))
    further->add("caused_by", cause);
  List* suppressed = List::make(arena);
  for (const Problem& problem : std::span(problems).subspan(1))
    suppressed->push_back(exception_of(arena, problem, definition));
  if (!suppressed->empty()) further->add("suppressed", suppressed);
  return error_response(arena, 400, first, further);
}

RestResponse explain_refused_simulation(const UnreadableRequest& error) {
  Arena arena;
  return unreadable(arena, error.what());
}

RestResponse explain_refused_simulation(const BadProperty& error) {
  Arena arena;
  Map* root = exception(arena, parse_exception, error.what());
  root->add("property_name", error.name);
  return error_response(arena, 400, root);
}

RestResponse unrouted(int status, std::string_view reason) {
  Arena arena;
  Map* body = Map::make(arena);
  body->add("error", utf8::repair(arena, reason));
  if (status != 400) body->add("status", status);
  return response_of(arena, body, status);
}

}  // namespace sluice::rest

namespace sluice {

RestResponse RestResponse::error(int status, std::string_view type, std::string_view reason) {
  Arena arena;
  return rest::error_response(arena, status, rest::exception(arena, type, reason));
}

}  // namespace sluice
