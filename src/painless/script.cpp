#include "painless/script.hpp"

#include <algorithm>

#include "document/java.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"
#include "painless/compiler/compiler.hpp"

namespace sluice::painless {

Script::Script(Arena& arena, std::string_view source, Purpose purpose, Value params, const Limits& limits)
    : source_(source),
      params_(params.is_map() ? deep_copy(arena, params) : Map::make(arena, 0)),
      read_only_(purpose == Purpose::condition) {
  params_.as_map().frozen = true;
  const Syntax script = parse(source, limits.definition_nesting);
  Compiler compiler(script, purpose, params_, arena, limits);
  routine_ = compiler.compile_script();
  statement_offsets_ = compiler.take_statement_offsets();
  std::ranges::sort(statement_offsets_);
}

Result<Value> Script::run(Map& ctx, const Limits& limits, const Host& host) const {
  Context context(ctx, limits, host, read_only_);
  Value* slots = SLUICE_STACK_VALUES(routine_.frame_size);
  slots[Frame::first_parameter] = &ctx;
  slots[Frame::first_parameter + 1] = params_;
  try {
    Result<Value> result = routine_.run({context, slots});
    if (read_only_ && result && !result->is_boolean()) [[unlikely]]
      result = not_a_boolean(context, *result);
    if (result) [[likely]]
      return result;
    return failure(context, result.error());
  } catch (const Aborted& aborted) {
    return failure(context, context.fail(*aborted.type, aborted.message));
  }
}

/// Shows the statement that failed, with a caret, as Elasticsearch does.
Status Script::failure(Context& context, Status cause) const {
  Arena& arena = context.arena();
  const bool located = context.registers.located == cause.get();
  const std::size_t offset = located ? context.registers.offset : 0;
  const auto following = std::ranges::upper_bound(statement_offsets_, offset);
  const std::size_t start = following == statement_offsets_.begin() ? 0 : following[-1];
  const std::size_t end = following == statement_offsets_.end() ? source_.size() : *following;
  const auto units_before = [&](std::size_t byte) {
    return static_cast<std::int32_t>(utf8::utf16_length(source_.substr(0, byte)));
  };

  List* stack = List::make(arena);
  Map* details = Map::make(arena);
  details->add("script_stack", stack);
  details->add("script", source_);
  details->add("lang", "painless");
  if (located) {
    Text caret(arena);
    caret.append(utf8::utf16_length(source_.substr(start, offset - start)), ' ');
    caret.append("^---- HERE");
    stack->push_back(source_.substr(start, end - start));
    stack->push_back(caret.finish());
    Map* position = Map::make(arena);
    position->add("offset", units_before(offset));
    position->add("start", units_before(start));
    position->add("end", units_before(end));
    details->add("position", position);
  }
  return Status(arena.make<Error>(
      Error{.type = &script_exception, .format = "runtime error", .cause = cause.get(), .details = details}));
}

}  // namespace sluice::painless
