#include "processors/patterns/java_regex.hpp"

#include "processors/patterns/scratch.hpp"
#include "regex/replace.hpp"

namespace sluice {

regex::Regex read_regex(const Option& option) {
  try {
    return regex::Regex(option.as<std::string_view>(),
                        {.max_nesting = option.loading().limits.definition_nesting});
  } catch (const SyntaxError& error) {
    option.refuse(std::string("Invalid regex pattern. ") + error.what(), error.offset());
  }
}

Status too_much_work(const IngestDocument& doc, const regex::Regex& regex) {
  return fail(doc.arena(), errors::limit_exceeded, "matching [{}] was interrupted after [{}] steps",
              regex.pattern(), doc.limits().regex_work);
}

Result<std::string_view> replace_all(const IngestDocument& doc, const regex::Regex& regex,
                                     std::string_view text, std::string_view replacement,
                                     regex::Budget& budget) {
  using Kind = regex::ReplaceError::Kind;
  const Scratch<std::string> out;
  const auto error = regex::replace(regex, text, {replacement, doc.limits().document_memory}, budget, *out);
  if (!error) return *out == text ? text : doc.arena().copy(*out);
  if (error->kind == Kind::too_long) doc.arena().exceed_limit();
  if (error->kind == Kind::out_of_budget) return too_much_work(doc, regex);
  return fail(doc.arena(),
              error->kind == Kind::illegal_argument ? errors::illegal_argument : errors::index_out_of_bounds,
              "{}", error->message);
}

}  // namespace sluice
