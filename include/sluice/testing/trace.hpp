#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sluice/observer.hpp"

namespace sluice::testing {

/// A processor that a document reached.
struct TracedStep {
  /// A stand-in has the type and the tag of the processor that it replaces.
  StepInfo info{};
  StepResult result{};

  /// Whether its condition let it run, even if it then failed.
  [[nodiscard]] bool ran() const { return info.condition.empty() || result.condition.value_or(false); }
  /// Its tag, or else its type.
  [[nodiscard]] const std::string& name() const { return info.tag.empty() ? info.type : info.tag; }
  [[nodiscard]] bool is(std::string_view tag_or_type) const {
    return info.tag == tag_or_type || info.type == tag_or_type;
  }
};

namespace detail {

/// A stand-in's description is this, and the type that it replaces.
inline constexpr std::string_view stand_in_mark = "stand-in for the processor ";

/// Lists the processors of a run in the order in which they begin.
class Tracer final : public Observer {
 public:
  void before(const StepInfo& step, const Document& /*document*/) override {
    begun_.push_back(&step);
    steps_.push_back({.info = step});
    if (step.description.starts_with(stand_in_mark))
      steps_.back().info.type = step.description.substr(stand_in_mark.size());
  }

  void after(const StepInfo& step, const StepResult& result, const Document& /*document*/) override {
    const auto latest = std::find(begun_.rbegin(), begun_.rend(), &step);
    steps_.at(static_cast<std::size_t>(begun_.rend() - latest) - 1).result = result;
  }

  std::vector<TracedStep> take() { return std::move(steps_); }

 private:
  std::vector<const StepInfo*> begun_;
  std::vector<TracedStep> steps_;
};

}  // namespace detail
}  // namespace sluice::testing
