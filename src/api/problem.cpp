#include "sluice/problem.hpp"

#include <algorithm>
#include <format>

#include "document/utf8.hpp"

namespace sluice {
namespace {

/// A long line is cut to about this many bytes on each side of the caret.
constexpr std::size_t context_bytes = 60;

/// The line around an offset, and a caret under it.
std::string excerpt(std::string_view text, std::size_t line_start, std::size_t offset) {
  std::size_t start = std::max(line_start, offset - std::min(offset, context_bytes));
  std::size_t end = std::min({text.find_first_of("\r\n", offset), offset + context_bytes, text.size()});
  while (start < offset && utf8::is_continuation(text[start])) ++start;
  while (end < text.size() && utf8::is_continuation(text[end])) ++end;
  std::string line(text.substr(start, end - start));
  std::ranges::replace(line, '\t', ' ');
  return std::format("\n    {}\n    {:>{}}", line, '^',
                     utf8::utf16_length(text.substr(start, offset - start)) + 1);
}

std::string describe_all(const std::vector<Problem>& problems) {
  std::string all;
  for (const Problem& problem : problems) all += (all.empty() ? "" : "\n") + problem.describe();
  return all;
}

}  // namespace

std::string Problem::describe() const {
  std::string where =
      pipeline.empty() || pipeline.starts_with('_') ? "" : std::format("pipeline [{}]", pipeline);
  if (!place.empty()) where += (where.empty() ? "" : ", ") + place;
  if (!offset) return where.empty() ? message : where + ": " + message;

  const std::string_view before = std::string_view(text).substr(0, *offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  if (text.contains('\n')) where += std::format(", line {}", std::ranges::count(before, '\n') + 1);
  return std::format("{}, column {}: {}{}", where, utf8::utf16_length(before.substr(line_start)) + 1, message,
                     excerpt(text, line_start, before.size()));
}

DefinitionError::DefinitionError(std::vector<Problem> problems)
    : std::runtime_error(describe_all(problems)),
      problems_(std::make_shared<std::vector<Problem>>(std::move(problems))) {}

}  // namespace sluice
