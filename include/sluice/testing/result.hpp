#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sluice/difference.hpp"
#include "sluice/testing/json_text.hpp"
#include "sluice/testing/trace.hpp"
#include "sluice/testing/verdict.hpp"

namespace sluice::testing {

/// What one input became. It owns all that it gives.
///
/// An assertion about "the" document is false if the pipeline made several: pick one with `result[index]`.
/// A mistake in the test itself, such as bad JSON or a name that no processor has, throws
/// std::invalid_argument.
class Result {
 public:
  /// The document is exactly this, but for the ignored fields, in whose names `*` stands for any text.
  Verdict equals(const JsonText& expected, std::vector<std::string> ignored = {}) const {
    return compare(expected.text, std::nullopt, {.ignored = std::move(ignored)});
  }
  /// The document has these fields, and may have more.
  Verdict contains(const JsonText& subset) const {
    return compare(subset.text, std::nullopt, {.subset = true});
  }
  /// One field or piece of metadata, by a processor's path: `has("user.name", "kim")`, `has("_index",
  /// "logs")`.
  Verdict has(std::string_view path, const nlohmann::json& value) const {
    return compare(sluice::detail::text_of(value), path, {});
  }
  Verdict lacks(std::string_view path) const {
    if (!is(Outcome::State::ok)) return ok();
    const View value = document().get(path);
    return {!value, std::string(path) + " is " + std::string(value ? value.json() : "missing")};
  }

  Verdict ok() const { return {is(Outcome::State::ok), describe()}; }
  Verdict dropped() const { return {is(Outcome::State::dropped), describe()}; }
  /// It failed, with this text in its message or its root cause.
  Verdict failed(std::string_view part = {}) const {
    if (!is(Outcome::State::failed)) return {false, describe()};
    const Failure& failure = outcome().failure();
    // NOLINTNEXTLINE(readability-container-contains): a host may be C++20
    return {(failure.message + '\n' + failure.root_cause).find(part) != std::string::npos, describe()};
  }

  /// Nothing failed, and the documents that were not dropped are exactly these, in order.
  Verdict emits(const std::vector<JsonText>& expected) const {
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < size(); ++index) {
      if (ends_[index]->outcome.failed()) return {false, describe()};
      if (ends_[index]->outcome.ok()) kept.push_back(index);
    }
    if (kept.size() != expected.size())
      return {false, "expected " + std::to_string(expected.size()) + " documents, but " + describe()};
    std::string faults;
    for (std::size_t at = 0; at < kept.size(); ++at) {
      const Verdict same = (*this)[kept[at]].equals(expected[at]);
      if (!same.holds()) faults += "at index " + std::to_string(kept[at]) + ", " + same.message();
    }
    return {faults.empty(), faults.empty() ? describe() : faults};
  }

  /// A processor with this tag, or of this type, ran: it was reached, and its condition held.
  Verdict ran(const std::string& name) const { return ran_in_order({name}); }
  Verdict did_not_run(const std::string& name) const { return !ran(name); }
  /// These ran in this order, whatever ran between them.
  Verdict ran_in_order(const std::vector<std::string>& names) const { return follow(names, false); }
  /// These ran in this order, and no other.
  Verdict ran_exactly(const std::vector<std::string>& names) const { return follow(names, true); }

  /// How many documents the input became, whether ok, dropped or failed.
  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  /// One of them, with the whole run's steps. Throws std::out_of_range.
  [[nodiscard]] Result operator[](std::size_t index) const { return {{ends_.at(index)}, course_}; }
  /// After a failure, its partial state. These throw std::logic_error if there are several.
  [[nodiscard]] const Document& document() const { return only().document; }
  [[nodiscard]] const Outcome& outcome() const { return only().outcome; }
  [[nodiscard]] nlohmann::json json() const { return as_json(document().root()); }
  /// Every processor that was reached, in the order in which they began.
  [[nodiscard]] const std::vector<TracedStep>& steps() const { return course_->steps; }

  /// What became of the input, in words.
  [[nodiscard]] std::string describe() const {
    if (size() == 1) return only().describe();
    std::string text = "the pipeline made " + std::to_string(size()) + " documents:";
    for (const auto& end : ends_) text += "\n  " + end->describe();
    return text;
  }

 private:
  friend class Harness;

  struct End {
    End(const Document& result, Outcome how) : outcome(std::move(how)) {
      document.fill_json(result.json()).set_metadata(outcome.metadata());
    }

    [[nodiscard]] std::string describe() const {
      if (outcome.ok()) return "the document became " + std::string(document.json());
      if (outcome.dropped()) return "the document was dropped";
      const Failure& failure = outcome.failure();
      const std::string place = failure.place.empty() ? "" : " at " + failure.pipeline + ": " + failure.place;
      return "the document failed" + place + ": " + failure.message;
    }

    Document document;
    Outcome outcome;
  };

  struct Course {
    std::vector<TracedStep> steps;
    /// The tags and types of all processors, reached or not.
    std::set<std::string> names;
  };

  Result(std::vector<std::shared_ptr<const End>> ends, std::shared_ptr<const Course> course)
      : ends_(std::move(ends)), course_(std::move(course)) {}

  [[nodiscard]] bool is(Outcome::State state) const { return size() == 1 && outcome().state() == state; }

  [[nodiscard]] const End& only() const {
    if (size() != 1) throw std::logic_error(describe());
    return *ends_.front();
  }

  Verdict compare(const std::string& json, std::optional<std::string_view> path,
                  const DifferenceOptions& options) const {
    Document holder;
    const View expected = holder.set_json("value", json).get("value");
    if (!is(Outcome::State::ok)) return ok();
    std::string lines;
    for (Difference& one : differences(expected, path ? document().get(*path) : document().root(), options)) {
      if (path) one.path = std::string(*path) + (one.path.empty() ? "" : ".") + one.path;
      lines += "  " + one.describe() + '\n';
    }
    if (lines.empty()) return ok();
    return {false, "the document differs (- missing, + unexpected, ~ expected → actual):\n" + lines};
  }

  Verdict follow(const std::vector<std::string>& names, bool exactly) const {
    for (const std::string& name : names) {
      if (!course_->names.contains(name))
        throw std::invalid_argument("no processor has the tag or the type [" + name + "]");
    }
    std::size_t found = 0;
    std::size_t count = 0;
    std::string listed;
    for (const TracedStep& step : steps()) {
      if (!step.ran()) continue;
      if (found < names.size() && step.is(names[found])) ++found;
      listed += (count++ == 0 ? "" : ", ") + step.name();
    }
    return {found == names.size() && (!exactly || count == found),
            count == 0 ? "no processor ran" : "these ran: " + listed};
  }

  std::vector<std::shared_ptr<const End>> ends_;
  std::shared_ptr<const Course> course_;
};

}  // namespace sluice::testing
