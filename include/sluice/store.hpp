#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/pipeline.hpp"

namespace sluice {

/// A pipeline's id and its JSON text.
struct Definition {
  std::string id;
  std::string json;
};

/// Takes apart `{"id": definition, ...}`, as `GET _ingest/pipeline` returns it. Throws DefinitionError.
SLUICE_API std::vector<Definition> split_definitions(std::string_view json);

/// Named pipelines, which the `pipeline` processor calls. A copy of a Store is the same store.
/// Any thread may change it while others run documents; each document sees one consistent set of pipelines.
class SLUICE_API Store {
 public:
  explicit Store(const Settings& settings = {});

  /// Adds or replaces a pipeline. Throws DefinitionError, and then changes nothing.
  void put(std::string_view id, std::string_view definition);
  template <JsonValue Json>
  void put(std::string_view id, const Json& definition);
  /// Adds all at once, or none. One that is right but needs what sluice lacks, such as an inference
  /// processor, is no reason to refuse the rest: it stops only the pipelines that use it.
  void put_all(const std::vector<Definition>& definitions);

  [[nodiscard]] std::vector<std::string> ids() const;
  /// The pipeline as it is now. It calls the others as they are when a document runs, and keeps the store
  /// alive. Throws DefinitionError if there is none, or if it or one that it names cannot run.
  [[nodiscard]] Pipeline pipeline(std::string_view id) const;
  /// A pipeline that can call the stored ones, without being stored. Throws DefinitionError.
  [[nodiscard]] Pipeline parse(std::string_view definition, std::string_view id = "_inline") const;
  /// Every error in a definition, and its warnings. It changes nothing.
  [[nodiscard]] std::vector<Problem> inspect(const Definition& definition) const;

  [[nodiscard]] const Settings& settings() const;

 private:
  friend struct detail::Access;

  std::shared_ptr<StoreState> state_;
};

}  // namespace sluice
