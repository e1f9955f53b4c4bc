#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/binding.hpp"
#include "sluice/pipeline.hpp"

namespace sluice {

/// A pipeline's id and its JSON text.
struct Definition {
  std::string id;
  std::string json;
};

/// Takes apart `{"id": definition, ...}`, as `GET _ingest/pipeline` returns it. Throws DefinitionError.
SLUICE_API std::vector<Definition> split_definitions(std::string_view json);

struct StoredPipeline {
  std::string id;
  /// Compact, and with the current version.
  std::string json;
  std::optional<int> version;
  Settings::Time created;
  Settings::Time modified;
};

/// A change does not fit the store as it is: `if_version` fails, or a pipeline to be erased is bound.
class SLUICE_API StoreConflict : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Named pipelines, and the indexes or tags that they are bound to. A copy of a Store is the same store.
/// Any thread may change it while others run documents; each document sees one consistent set of pipelines.
/// A change that throws changes nothing.
class SLUICE_API Store {
 public:
  explicit Store(const Settings& settings = {});

  /// Adds or replaces a pipeline. With `if_version`, the stored one must have that version, and a definition
  /// without one gets the next. Throws DefinitionError or StoreConflict.
  void put(std::string_view id, std::string_view definition, std::optional<int> if_version = std::nullopt);
  template <JsonValue Json>
  void put(std::string_view id, const Json& definition, std::optional<int> if_version = std::nullopt);
  /// Adds all at once. One that is right but needs what sluice lacks, such as an inference processor, is no
  /// reason to refuse the rest: it stops only the pipelines that use it.
  void put_all(const std::vector<Definition>& definitions);
  /// Those that match any of some comma-separated ids, which may hold `*`. Sorted by id.
  [[nodiscard]] std::vector<StoredPipeline> get(std::string_view patterns = "*") const;
  /// One id, which may hold `*`. Returns how many it erased. Throws StoreConflict if a binding names one.
  std::size_t erase(std::string_view pattern);
  [[nodiscard]] std::vector<std::string> ids() const;

  /// Adds a binding, or replaces that of the same pattern. Of several that match, the one with the most
  /// characters other than `*` applies, and then the earliest. Its pipelines need not exist yet.
  void bind(const Binding& binding);
  /// False if there was none.
  bool unbind(std::string_view pattern);

  /// Runs the default and then the final pipeline of the document's `_index`, and follows `reroute`, as a
  /// cluster does. Without a binding that matches, the document stays as it is. Pipeline::run describes the
  /// sink.
  Outcome run(Document& document, const Sink& sink = {}) const;
  /// The same, with this pipeline, or "_none", in place of the default one.
  Outcome run(std::string_view id, Document& document, const Sink& sink = {}) const;
  template <JsonValue Json>
  Outcome run(Json& document, const Metadata& metadata) const;
  template <JsonValue Json>
  Outcome run(std::string_view id, Json& document, const Metadata& metadata = {}) const;

  /// The pipeline as it is now. It calls the others as they are when a document runs, and keeps the store
  /// alive. Throws DefinitionError if there is none, or if it or one that it names cannot run.
  [[nodiscard]] Pipeline pipeline(std::string_view id) const;
  /// A pipeline that can call the stored ones, without being stored. Throws DefinitionError.
  [[nodiscard]] Pipeline parse(std::string_view definition, std::string_view id = "_inline") const;
  /// Every error in a definition, and its warnings. It changes nothing.
  [[nodiscard]] std::vector<Problem> inspect(const Definition& definition) const;

  /// Counts and failures as JSON, in the shape of a node's `ingest` in `GET _nodes/stats/ingest`.
  /// Times are zero without Settings::timings. Replacing a pipeline starts its figures anew.
  [[nodiscard]] std::string stats() const;
  [[nodiscard]] const Settings& settings() const;

 private:
  friend struct detail::Access;

  std::shared_ptr<StoreState> state_;
};

}  // namespace sluice
