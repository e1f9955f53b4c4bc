#include "cli/pipelines.hpp"

#include <filesystem>

#include "cli/file.hpp"

namespace sluice::cli {
namespace {

namespace fs = std::filesystem;

Definition read_definition(const fs::path& file) { return {file.stem(), InputFile(file).read_all()}; }

std::vector<Definition> read_definitions(const fs::path& path) {
  if (!fs::is_directory(path)) return split_definitions(InputFile(path).read_all());
  std::vector<Definition> definitions;
  for (const fs::directory_entry& file : fs::directory_iterator(path)) {
    if (file.path().extension() == ".json") definitions.push_back(read_definition(file));
  }
  return definitions;
}

}  // namespace

void PipelineArguments::declare(Command& command) {
  command.option("--pipeline", "FILE", file, "The pipeline's definition");
  command.option("--pipelines", "PATH", path, "A folder of definitions, or one file of them by id");
  command.option("--id", "ID", id, "Which of --pipelines to run");
  command.option("--now", "TIME", now, "Fix the clock at this ISO 8601 time");
  command.option("--geoip", "DIR", geoip, "The folder of .mmdb files");
}

Store PipelineArguments::store() const {
  Settings settings{.geoip_directory = geoip};
  if (!now.empty()) settings.fix_clock(now);
  Store store(settings);
  if (!path.empty()) store.put_all(read_definitions(path));
  if (!file.empty()) store.put_all({read_definition(file)});
  return store;
}

std::string PipelineArguments::entry() const { return id.empty() ? fs::path(file).stem().string() : id; }

Pipeline PipelineArguments::pipeline() const {
  if (entry().empty()) throw Refusal("name a pipeline: --pipeline FILE, or --pipelines PATH --id ID");
  return store().pipeline(entry());
}

}  // namespace sluice::cli
