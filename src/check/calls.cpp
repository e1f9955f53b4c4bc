#include <algorithm>
#include <format>
#include <set>

#include "check/pipelines.hpp"

namespace sluice::checking {
namespace {

void find_missing(const Pipelines& pipelines, const std::vector<std::string>& others,
                  std::vector<Problem>& problems) {
  std::vector<std::string_view> ids(others.begin(), others.end());
  for (const auto& entry : pipelines) ids.emplace_back(entry.first);
  std::ranges::sort(ids);
  for (const auto& [id, pipeline] : pipelines) {
    for (const Call& call : pipeline->calls) {
      if (call.ignore_missing || std::ranges::binary_search(ids, std::string_view(call.name))) continue;
      problems.push_back(
          warning("missing-pipeline",
                  std::format("there is no pipeline [{}]{}", call.name, did_you_mean(call.name, ids)), id,
                  call.place));
    }
  }
}

struct Visit {
  const CompiledPipeline* pipeline;
  std::size_t next_call = 0;

  [[nodiscard]] const std::string& id() const { return pipeline->id; }
};

/// A depth-first search, with its own stack.
void find_cycles(const Pipelines& pipelines, std::vector<Problem>& problems) {
  std::set<std::string_view> seen;
  for (const auto& entry : pipelines) {
    if (!seen.insert(entry.first).second) continue;
    for (std::vector<Visit> path{{entry.second.get()}}; !path.empty();) {
      const CompiledPipeline& caller = *path.back().pipeline;
      if (path.back().next_call == caller.calls.size()) {
        path.pop_back();
        continue;
      }
      const Call& call = caller.calls[path.back().next_call++];
      const auto called = pipelines.find(call.name);
      if (called == pipelines.end()) continue;
      if (seen.insert(called->first).second) {
        path.push_back({called->second.get()});
        continue;
      }
      std::string cycle;
      for (auto at = std::ranges::find(path, call.name, &Visit::id); at != path.end(); ++at)
        cycle += at->id() + " → ";
      if (cycle.empty()) continue;
      problems.push_back(warning("cyclic-pipeline",
                                 std::format("a document fails if it takes the cycle {}{}", cycle, call.name),
                                 caller.id, call.place));
    }
  }
}

}  // namespace

void check_calls(const Pipelines& pipelines, const std::vector<std::string>& others,
                 std::vector<Problem>& problems) {
  find_missing(pipelines, others, problems);
  find_cycles(pipelines, problems);
}

}  // namespace sluice::checking
