#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "pipeline/compiled_pipeline.hpp"

namespace sluice {

/// Reads the JSON of a definition or a request, which may have comments and a byte-order mark.
Result<Value> read_commented_json(Arena& arena, std::string_view text, std::size_t nesting);

/// Compiles one definition. It goes on past a problem, so that the result lists them all.
class Compiler {
 public:
  static std::shared_ptr<const CompiledPipeline> compile(std::string_view id, std::string_view text,
                                                         std::shared_ptr<const Settings> settings,
                                                         Loading::Resources& resources,
                                                         bool wants_warnings = false);

  /// One `{"type": options}`.
  Step step(const Option& typed);
  void note_call(Call call) { pipeline_.calls.push_back(std::move(call)); }

 private:
  Compiler(CompiledPipeline& pipeline, Loading::Resources& resources, bool wants_warnings);

  void definition(std::string_view text);
  void heading(Options& options);
  std::vector<Step> steps(const Option& list);
  void shared_options(Options& options, Step& step, StepInfo& info);

  CompiledPipeline& pipeline_;
  Loading loading_;
  ScreenBuilder screens_{pipeline_.arena};
};

}  // namespace sluice
