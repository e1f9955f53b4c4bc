#include <algorithm>

#include "document/numbers.hpp"
#include "document/syntax_error.hpp"
#include "document/text.hpp"
#include "painless/binding/errors.hpp"
#include "painless/binding/objects.hpp"
#include "painless/compiler/compiler.hpp"

namespace sluice::painless {
namespace {

// A literal with fewer parts is cheaper to build than to borrow.
constexpr std::size_t smallest_table = 6;

std::size_t count_parts(const Syntax& syntax) {
  std::size_t count = 1;
  for (const Syntax& child : syntax.children) count += count_parts(child);
  return count;
}

unsigned regex_flag(char letter) {
  switch (letter) {
    case 'c': return regex::flag::canonical_equivalence;
    case 'i': return regex::flag::case_insensitive;
    case 'l': return regex::flag::literal;
    case 'm': return regex::flag::multiline;
    case 's': return regex::flag::dotall;
    case 'U': return regex::flag::unicode_classes;
    case 'u': return regex::flag::unicode_case;
    default: return regex::flag::comments;
  }
}

/// A map takes the items in pairs.
Value assemble(Arena& arena, Form form, std::span<const Value> items) {
  if (form == Form::list) return List::of(arena, items);
  Map* map = Map::make(arena, std::max<std::size_t>(items.size() / 2, 4));
  for (std::size_t index = 0; index < items.size(); index += 2) map->set(Key(items[index]), items[index + 1]);
  return map;
}

Result<Value> evaluate_all(Frame frame, std::span<const Operand> operands) {
  List* list = List::make(frame.context.arena(), operands.size());
  for (const Operand& operand : operands) {
    const Result<Value> item = operand(frame);
    if (!item) return item;
    list->push_back(*item);
  }
  return list;
}

Value make_arrays(Arena& arena, const Type& type, std::span<const Value> sizes) {
  List* array = make_array(arena, type.element(), static_cast<std::size_t>(sizes[0].as_integer()));
  if (sizes.size() == 1) return array;
  for (Value& item : *array) item = make_arrays(arena, type.element(), sizes.subspan(1));
  return array;
}

}  // namespace

Expression Compiler::number(const Syntax& syntax) {
  std::string_view digits = syntax.text;
  const bool hexadecimal = digits.find_first_of("xX") == 1;
  const std::string sign = syntax.negative ? "-" : "";
  if (!hexadecimal && digits.find_first_of(".eEfFdD") != std::string_view::npos) {
    const std::string text = sign + std::string(digits);
    const bool single = text.back() == 'f' || text.back() == 'F';
    if (!read_double(text)) refuse(syntax, {"Invalid double constant [", text, "]."});
    const Value fraction =
        single ? Value(read_float(text).value_or(0)) : Value(read_double(text).value_or(0));
    return constant(fraction, {fraction.kind()});
  }

  const bool wide = digits.back() == 'l' || digits.back() == 'L';
  if (wide) digits.remove_suffix(1);
  const int radix = hexadecimal ? 16 : digits.size() > 1 && digits[0] == '0' ? 8 : 10;
  const std::string text = sign + std::string(digits.substr(hexadecimal ? 2 : 0));
  const std::optional<std::int64_t> whole = read_long(text, radix);
  if (!whole) refuse(syntax, {"Invalid ", wide ? "long" : "int", " constant [", text, "]."});
  if (wide) return constant(*whole, {Kind::int64});
  if (Value::narrowest(*whole).kind() != Kind::int32) {
    refuse(syntax, {"Invalid int constant [", text, "]. If you want a long constant then change it to [",
                    text, "L]."});
  }
  return constant(Value::narrowest(*whole), {Kind::int32});
}

Expression Compiler::literal(const Syntax& syntax) {
  if (syntax.form == Form::word)
    return syntax.text == "null" ? constant({}) : constant(syntax.text == "true", {Kind::boolean});
  Text text(arena_, syntax.text.size());
  for (std::size_t index = 1; index + 1 < syntax.text.size(); ++index) {
    if (syntax.text[index] == '\\') ++index;
    text.append(syntax.text[index]);
  }
  return constant(text.finish(), Type::named("String"));
}

Expression Compiler::pattern(const Syntax& syntax) {
  const std::size_t end = syntax.text.rfind('/');
  unsigned flags = 0;
  for (const char letter : syntax.text.substr(end + 1)) flags |= regex_flag(letter);
  try {
    regex::Regex compiled(syntax.text.substr(1, end - 1),
                          {.flags = flags, .max_nesting = limits_.definition_nesting});
    return constant(arena_.make<Pattern>(std::move(compiled), static_cast<std::int32_t>(flags)),
                    Type::named("Pattern"));
  } catch (const SyntaxError& error) {
    throw SyntaxError(std::string("invalid regular expression: ") + error.what(),
                      syntax.offset + 1 + error.offset().value_or(0));
  }
}

bool Compiler::is_constant_data(const Syntax& syntax) {
  if (syntax.form == Form::list || syntax.form == Form::map)
    return std::ranges::all_of(syntax.children, is_constant_data);
  return syntax.form == Form::number || syntax.form == Form::string || syntax.form == Form::word;
}

bool Compiler::has_table(const Syntax& syntax) {
  if (is_constant_data(syntax)) return count_parts(syntax) > smallest_table;
  if (is_membership_test(syntax)) return has_table(syntax[1]);
  return std::ranges::any_of(syntax.children, has_table);
}

Value Compiler::constant_data(const Syntax& syntax) {
  if (syntax.form != Form::list && syntax.form != Form::map) return *borrow(syntax).constant();
  std::vector<Value> items;
  items.reserve(syntax.children.size());
  for (const Syntax& item : syntax.children) items.push_back(constant_data(item));
  return assemble(arena_, syntax.form, items);
}

Expression Compiler::collection(const Syntax& syntax) {
  const Type type = Type::named(syntax.form == Form::list ? "ArrayList" : "HashMap");
  // A literal that is reached twice gives two containers, so only one that is reached once can be borrowed.
  if (scope_ == script_scope_ && scope_->open_loops == 0 && is_constant_data(syntax) && has_table(syntax)) {
    return as_borrowed(constant(constant_data(syntax), type));
  }
  std::vector<Operand> items;
  items.reserve(syntax.children.size());
  for (const Syntax& item : syntax.children) items.push_back(own(borrow_as(item, {})).operand());
  if (syntax.form == Form::list)
    return computed(type, [items = keep(items)](Frame frame) { return evaluate_all(frame, items); });
  return computed(type, [items = keep(items)](Frame frame) -> Result<Value> {
    const Result<Value> pairs = evaluate_all(frame, items);
    if (!pairs) return pairs;
    const List& values = pairs->as_list();
    for (std::size_t index = 0; index < values.size(); index += 2) count_key(frame.context, values[index]);
    return assemble(frame.context.arena(), Form::map, values.items());
  });
}

Expression Compiler::array(const Syntax& syntax) {
  const Type type = type_of(syntax[0]);
  std::vector<Operand> items;
  for (const Syntax& item : Syntaxes(syntax.children).subspan(1))
    items.push_back(own(borrow_as(item, type.element())).operand());
  return computed(
      type, [items = keep(items), element = type.element().as_array_element()](Frame frame) -> Result<Value> {
        const Result<Value> list = evaluate_all(frame, items);
        return list ? as_array(&list->as_list(), element) : list;
      });
}

Expression Compiler::new_array(const Syntax& syntax) {
  const Type type = type_of(syntax[0]);
  std::vector<Operand> sizes;
  for (const Syntax& size : Syntaxes(syntax.children).subspan(1))
    sizes.push_back(borrow_as(size, {Kind::int32}).operand());
  return computed(type, [sizes = keep(sizes), type](Frame frame) -> Result<Value> {
    const Result<Value> counts = evaluate_all(frame, sizes);
    if (!counts) return counts;
    for (const Value count : counts->as_list()) {
      if (count.as_integer() < 0) return frame.context.fail(errors::negative_array_size, "{}", count);
    }
    return make_arrays(frame.context.arena(), type, counts->as_list().items());
  });
}

}  // namespace sluice::painless
