#include "cli/pipelines.hpp"

#include "cli/file.hpp"

namespace sluice::cli {

std::vector<std::string> add_definitions(DefinitionFiles& files, const std::string& path) {
  return path == "-" ? files.add_text("stdin", InputFile(path).read_all()) : files.add(path);
}

void PipelineArguments::declare(Command& command) {
  command.option("--pipeline", "FILE", file, "The pipeline: JSON, YAML, or text from Kibana's console");
  command.option("--pipelines", "PATH", paths, "A folder of definitions, or one file of them by id");
  command.option("--id", "ID", id, "Which of several pipelines to run");
  declare_settings(command);
}

const PipelineArguments::Read& PipelineArguments::read() const {
  if (read_) return *read_;
  Read read{settings()};
  for (const std::string& path : paths) add_definitions(read.files, path);
  if (!file.empty()) read.ids_in_file = add_definitions(read.files, file);
  if (!read.files.problems().empty()) throw DefinitionFileError(read.files.problems());
  return read_.emplace(std::move(read));
}

Store PipelineArguments::store() const {
  Store store(read().settings);
  files().put_into(store);
  // What the entry needs and this build lacks is refused here, where its place in a file is known.
  if (!entry().empty()) static_cast<void>(files().pipeline(store, entry()));
  return store;
}

std::string PipelineArguments::entry() const {
  if (!id.empty() || file.empty()) return id;
  const std::vector<std::string>& ids = read().ids_in_file;
  if (ids.size() == 1) return ids.front();
  if (ids.empty()) throw Refusal(file + " holds no pipeline");
  std::string message = file + " holds several pipelines; choose one with --id:";
  for (const std::string& name : ids) message += ' ' + name;
  throw Refusal(message);
}

Pipeline PipelineArguments::pipeline() const {
  if (entry().empty()) throw Refusal("name a pipeline: --pipeline FILE, or --pipelines PATH --id ID");
  return store().pipeline(entry());
}

}  // namespace sluice::cli
