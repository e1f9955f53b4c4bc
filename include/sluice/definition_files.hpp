#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/store.hpp"

namespace sluice {

/// A problem, and where its file has it.
struct SLUICE_API FileProblem {
  Problem problem{};
  /// Empty if it lies in no file.
  std::string file{};
  /// Both count from 1, and a column counts characters. Zero for a file as a whole.
  std::size_t line = 0;
  std::size_t column = 0;
  /// That line, or the part of a long one around the column; and the byte of it that the column names.
  std::string excerpt{};
  std::size_t excerpt_offset = 0;

  /// `file:line:column: error: message`, and then the line and a caret. `colour` adds a terminal's codes.
  [[nodiscard]] std::string describe(bool colour = false) const;
};

/// A DefinitionError whose what() gives each problem's `file:line:column`.
class SLUICE_API DefinitionFileError : public DefinitionError {
 public:
  explicit DefinitionFileError(const std::vector<FileProblem>& problems);

  [[nodiscard]] const char* what() const noexcept override { return description_->c_str(); }

 private:
  std::shared_ptr<const std::string> description_;
};

/// Reads definitions from files as people have them, and keeps where each came from.
///
/// A file is JSON with comments, YAML, or requests pasted from Kibana's console. It holds one definition,
/// whose id is the file's name without its extension, or several by id, as `GET _ingest/pipeline` returns
/// them.
/// `{{ IngestPipeline "name" }}` stands for `name`.
class SLUICE_API DefinitionFiles {
 public:
  explicit DefinitionFiles(const Limits& limits = {}) : limits_(limits) {}

  /// Reads a file, or the .json, .yml and .yaml files of a folder, and returns the ids found there. One that
  /// an earlier call found is replaced. What cannot be read is added to problems().
  std::vector<std::string> add(const std::string& path);
  /// The same, for a file of this name that holds this text.
  std::vector<std::string> add_text(const std::string& name, std::string text);

  [[nodiscard]] const std::vector<Definition>& definitions() const { return definitions_; }
  /// Of the files themselves: their definitions have not been compiled.
  [[nodiscard]] const std::vector<FileProblem>& problems() const { return problems_; }
  /// Finds where the files have problems of these definitions, by their pipeline, place and offset.
  [[nodiscard]] std::vector<FileProblem> locate(const std::vector<Problem>& problems) const;

  /// Store::put_all and Store::pipeline, which throw DefinitionFileError here. So does put_into for
  /// problems().
  void put_into(Store& store) const;
  [[nodiscard]] Pipeline pipeline(const Store& store, std::string_view id) const;

 private:
  struct Origin;

  void read(const std::string& name, std::string text, std::vector<std::string>& ids);
  void keep(Definition definition, Origin origin, std::vector<std::string>& ids);

  Limits limits_;
  std::vector<Definition> definitions_;
  /// One for each definition.
  std::vector<std::shared_ptr<const Origin>> origins_;
  std::map<std::string, std::size_t> positions_;
  std::vector<FileProblem> problems_;
};

/// A request to `_ingest/pipeline/_simulate`, as plain JSON, and what its URL says.
struct SimulateRequest {
  std::string json{};
  /// Empty if the URL names no pipeline.
  std::string id{};
  bool verbose = false;
};

/// Reads the last such request in text from Kibana's console, or a body alone. Throws DefinitionFileError.
[[nodiscard]] SLUICE_API SimulateRequest read_simulate_request(std::string_view text,
                                                               const std::string& name = "request");

/// The one document of a YAML 1.2 text, as compact JSON, with aliases and merge keys expanded and every digit
/// of an integer kept. Throws DefinitionFileError, which calls the file `name`.
[[nodiscard]] SLUICE_API std::string yaml_to_json(std::string_view text, const std::string& name = "YAML",
                                                  const Limits& limits = {});

}  // namespace sluice
