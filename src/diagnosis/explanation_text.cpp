#include <algorithm>
#include <filesystem>
#include <format>
#include <sstream>

#include "diagnosis/layout.hpp"
#include "sluice/definition_files.hpp"
#include "sluice/explain.hpp"

namespace sluice {
namespace {

using Status = StepResult::Status;
using Step = Explanation::Step;

/// However deep the nesting, a line keeps this much room.
constexpr std::size_t least_room = 30;
constexpr std::size_t widest_excerpt = 120;
constexpr std::size_t lines_of_a_message = 3;

/// For each step, `file:line` or else its place.
std::vector<std::string> labels_of(const std::vector<Step>& steps, const DefinitionFiles* files) {
  std::vector<Problem> places;
  places.reserve(steps.size());
  for (const Step& step : steps) places.push_back({.pipeline = step.info.pipeline, .place = step.info.place});
  std::vector<std::string> labels;
  for (const FileProblem& found : (files != nullptr ? *files : DefinitionFiles()).locate(places)) {
    labels.push_back(
        found.file.empty()
            ? found.problem.place
            : std::format("{}:{}", std::filesystem::path(found.file).filename().string(), found.line));
  }
  return labels;
}

/// With one space for each run of blanks.
std::string squeezed(const std::string& text) {
  std::istringstream words(text);
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

class Page {
 public:
  Page(const Explanation& explanation, const ExplanationStyle& style)
      : explanation_(explanation), style_(style), paint_{style.colour} {}

  std::string write() {
    line(paint_(Ink::bold, "Input"));
    fields(explanation_.input);
    const std::vector<Step>& steps = explanation_.steps;
    const std::vector<std::string> labels = labels_of(steps, style_.files);
    if (!steps.empty()) line("");
    for (std::size_t index = 0; index < steps.size(); ++index) {
      const bool has_next = index + 1 < steps.size() && steps[index + 1].depth > steps[index].depth;
      step(steps[index], has_next ? &steps[index + 1] : nullptr, labels[index]);
    }
    depth_ = 0;
    for (const Explanation::Result& result : explanation_.results) ending(result);
    return std::move(text_);
  }

 private:
  void line(const std::string& content) {
    for (std::size_t level = 0; level < depth_; ++level) text_ += paint_(Ink::faint, "│ ");
    text_.append(content) += '\n';
  }

  /// What is left of a line after so many columns; zero for no bound.
  [[nodiscard]] std::size_t room(std::size_t used) const {
    return style_.width == 0 ? 0
                             : std::max(style_.width - std::min(style_.width, used + 2 * depth_), least_room);
  }

  void fields(const std::string& json) {
    for (const Difference& field : differences(Document().root(), Document::from_json(json).root())) {
      const std::string path = one_line(field.path, room(4));
      line(std::format("    {}: {}", paint_(Ink::cyan, path),
                       one_line(field.after, room(6 + width_of(path)))));
    }
  }

  void step(const Step& step, const Step* next_inside, const std::string& label) {
    const bool calls = step.info.type == "pipeline" && next_inside != nullptr &&
                       next_inside->info.pipeline != step.info.pipeline;
    const bool quiet = step.changes.empty() && !step.result.failure && step.result.status != Status::dropped;
    if (style_.changes_only && quiet) return;
    introduce_handlers(step);
    heading(step, calls ? "pipeline " + next_inside->info.pipeline : step.info.type, label);
    // What happens in a called pipeline is told by its own steps.
    if (!calls) {
      for (const Difference& difference : step.changes) change(difference);
      if (step.result.failure) failure(step);
    }
    if (step.omitted > 0)
      line(paint_(Ink::faint, std::format("    the first steps follow; {} more left out", step.omitted)));
  }

  void introduce_handlers(const Step& step) {
    const std::size_t at = step.info.place.rfind("on_failure[");
    const bool is_handler =
        at != std::string::npos && step.info.place.find(".foreach.", at) == std::string::npos;
    const std::string list = is_handler ? step.info.pipeline + step.info.place.substr(0, at) : "";
    lists_.resize(step.depth + 1);
    if (is_handler && lists_.back() != list) {
      depth_ = step.depth - 1;
      line(paint_(Ink::yellow, at == 0 ? "↳ on_failure of " + one_line(step.info.pipeline) : "↳ on_failure"));
    }
    lists_.back() = list;
    depth_ = step.depth;
  }

  void heading(const Step& step, const std::string& name, const std::string& label) {
    const StepResult& result = step.result;
    const std::string title = one_line(step.info.tag.empty() ? name : name + " (" + step.info.tag + ')');
    const std::string where = one_line(label);
    const std::string remark = one_line(remark_on(step), room(width_of(title) + width_of(where) + 6));
    const std::string tail = "  " + paint_(Ink::faint, remark.empty() ? where : where + "  " + remark);
    if (result.status == Status::skipped) return line(paint_(Ink::faint, "○ " + title) + tail);
    const std::string mark = result.status == Status::success ? paint_(Ink::green, "✔")
                             : result.status == Status::dropped
                                 ? paint_(Ink::yellow, "■")
                                 : paint_(result.status == Status::error ? Ink::red : Ink::yellow, "✘");
    line(mark + ' ' + paint_(Ink::bold, title) + tail);
  }

  static std::string remark_on(const Step& step) {
    const StepResult& result = step.result;
    switch (result.status) {
      case Status::skipped: return "skipped; not true: " + squeezed(step.info.condition);
      case Status::dropped: return "dropped the document";
      case Status::error_ignored: return "failure ignored";
      case Status::error:
        return step.info.condition.empty() || result.condition ? "" : "its condition failed";
      case Status::success: break;
    }
    if (result.alternative && step.info.alternatives.size() > 1)
      return std::format("pattern {} of {}", *result.alternative + 1, step.info.alternatives.size());
    return step.changes.empty() ? "no change" : "";
  }

  void change(const Difference& difference) {
    const std::string path = one_line(difference.path, room(6));
    const std::size_t left = room(8 + width_of(path));
    if (difference.kind == Difference::Kind::added)
      return line(
          std::format("    {}: {}", paint_(Ink::green, "+ " + path), one_line(difference.after, left)));
    if (difference.kind == Difference::Kind::removed)
      return line(std::format("    {}: {}", paint_(Ink::red, "- " + path),
                              paint_(Ink::faint, one_line(difference.before, left))));
    const std::string before = one_line(difference.before, left / 2);
    line(std::format("    {}: {} → {}", paint_(Ink::yellow, "~ " + path), paint_(Ink::faint, before),
                     one_line(difference.after, left == 0 ? 0 : left - width_of(before) - 3)));
  }

  void message(const Failure& failure, Ink ink) {
    std::istringstream lines(failure.message);
    for (std::string text; std::getline(lines, text);)
      line("    " + paint_(ink, one_line(text, lines_of_a_message * room(4))));
    if (!failure.message.contains(failure.root_cause))
      line("    " + paint_(ink, "caused by: " + one_line(failure.root_cause, lines_of_a_message * room(4))));
  }

  void failure(const Step& step) {
    const std::vector<Mismatch>& mismatches = step.result.mismatches;
    if (mismatches.empty())
      return message(*step.result.failure, step.result.status == Status::error ? Ink::red : Ink::yellow);
    for (std::size_t index = 0; index < mismatches.size(); ++index) {
      mismatch(mismatches[index], mismatches.size() == 1
                                      ? "The pattern"
                                      : std::format("Pattern {} of {}", index + 1, mismatches.size()));
    }
  }

  void mismatch(const Mismatch& found, const std::string& subject) {
    const std::string part = found.pattern.substr(found.part_offset, found.part_size);
    const std::size_t reached = count_characters(std::string_view(found.text).substr(0, found.text_offset));
    line("    " + paint_(Ink::red, std::format("{} got through {} of {}, then failed at \"{}\"", subject,
                                               reached, counted(count_characters(found.text), "character"),
                                               one_line(part, 40))));
    pointer("pattern", found.pattern, found.part_offset, width_of(one_line(part)));
    pointer("text   ", found.text, found.text_offset, 1);
  }

  /// What matched is green, and carets mark what came next.
  void pointer(const char* name, const std::string& text, std::size_t offset, std::size_t carets) {
    constexpr std::size_t margin = 13;
    const Excerpt shown = excerpt(text, offset, style_.width == 0 ? widest_excerpt : room(margin));
    carets = std::clamp<std::size_t>(carets, 1, std::max<std::size_t>(width_of(shown.after), 1));
    line(
        std::format("    {}  {}{}", paint_(Ink::faint, name), paint_(Ink::green, shown.before), shown.after));
    line(std::string(margin + width_of(shown.before), ' ') + paint_(Ink::red, std::string(carets, '^')));
  }

  void ending(const Explanation::Result& result) {
    line("");
    if (result.outcome.dropped()) return line(paint_(Ink::bold, "Dropped"));
    if (result.outcome.failed()) {
      line(paint_(Ink::bold, "Failed") + "  " + paint_(Ink::faint, result.outcome.failure().type));
      return message(result.outcome.failure(), Ink::red);
    }
    line(paint_(Ink::bold, "Result"));
    fields(result.json);
  }

  const Explanation& explanation_;
  const ExplanationStyle& style_;
  Painter paint_;
  std::string text_;
  std::size_t depth_ = 0;
  /// At each depth, the `on_failure` list that the last step was in, if any.
  std::vector<std::string> lists_;
};

}  // namespace

std::string Explanation::describe(const ExplanationStyle& style) const { return Page(*this, style).write(); }

}  // namespace sluice
