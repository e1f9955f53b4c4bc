#pragma once

#include <cstddef>
#include <string>

#include "cli/pipelines.hpp"
#include "cli/run/batch.hpp"
#include "cli/run/cluster.hpp"

namespace sluice::cli {

/// The arguments that `run` and `replay` share: the pipeline, and where its results go.
struct JobArguments {
  PipelineArguments pipelines;
  std::size_t threads = 0;
  bool pretty = false;
  bool summary = false;
  bool profile = false;
  std::string dead_letters;
  bool bulk = false;
  std::string index;
  std::string action;
  bool server_ids = false;
  ClusterOptions cluster;

  /// All but `pipelines` and `dead_letters`, which each command describes in its own way.
  void declare_output(Command& command);
};

/// Takes a source's records through the pipeline to where the arguments say.
class Job {
 public:
  /// Refuses arguments that do not go together, and a pipeline that does not compile.
  explicit Job(const JobArguments& arguments);

  [[nodiscard]] const Settings& settings() const { return store_.settings(); }
  Exit run(Source& source) const;

 private:
  const JobArguments& arguments_;
  Store store_;
  Pipeline pipeline_;
};

}  // namespace sluice::cli
