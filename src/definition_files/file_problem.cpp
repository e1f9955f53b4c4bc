#include <algorithm>
#include <format>
#include <iterator>

#include "diagnosis/layout.hpp"
#include "sluice/definition_files.hpp"
#include "sluice/printable.hpp"

namespace sluice {
namespace {

std::vector<Problem> unlocated(const std::vector<FileProblem>& located) {
  std::vector<Problem> problems;
  std::ranges::transform(located, std::back_inserter(problems), &FileProblem::problem);
  return problems;
}

std::string describe_all(const std::vector<FileProblem>& problems) {
  std::string all;
  for (const FileProblem& problem : problems) all += (all.empty() ? "" : "\n") + problem.describe();
  return all;
}

}  // namespace

std::string FileProblem::describe(bool colour) const {
  if (file.empty()) return printable(problem.describe());
  const Painter paint{colour};
  const Ink ink = problem.kind == Problem::Kind::error ? Ink::red : Ink::yellow;
  const char* kind = problem.kind == Problem::Kind::error     ? "error:"
                     : problem.kind == Problem::Kind::warning ? "warning:"
                                                              : "unsupported:";
  const std::string where = line == 0 ? file + ':' : std::format("{}:{}:{}:", file, line, column);
  std::string text = std::format("{} {} {}", paint(Ink::bold, printable(where)), paint(ink, kind),
                                 printable(problem.message));
  if (!problem.rule.empty()) text += ' ' + paint(Ink::faint, '[' + problem.rule + ']');
  if (excerpt.empty()) return text;
  const std::string number = std::format("{:5}", line);
  return std::format("{}\n{} {}\n{} {}{}", text, paint(Ink::faint, number + " |"), excerpt,
                     paint(Ink::faint, std::string(number.size(), ' ') + " |"),
                     std::string(width_of(std::string_view(excerpt).substr(0, excerpt_offset)), ' '),
                     paint(ink, "^"));
}

DefinitionFileError::DefinitionFileError(const std::vector<FileProblem>& problems)
    : DefinitionError(unlocated(problems)),
      description_(std::make_shared<std::string>(describe_all(problems))) {}

}  // namespace sluice
