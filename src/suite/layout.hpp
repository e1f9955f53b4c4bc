#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sluice/definition_files.hpp"
#include "sluice/difference.hpp"
#include "sluice/records.hpp"
#include "sluice/test_suite.hpp"
#include "suite/data.hpp"

namespace sluice::suite {

/// One input file with its options.
struct Test {
  /// Its text lies in the test's arena.
  std::vector<Record> records{};
  /// Set on each document, in order, by path.
  std::vector<std::pair<std::string, View>> fields{};
  DifferenceOptions comparison{};
  /// What is wrong with a result, whatever is expected.
  std::function<std::vector<std::string>(const Document&)> inspect{};
  /// The reason.
  std::optional<std::string> skip{};
};

/// A suite's pipelines, compiled.
struct Subject {
  DefinitionFiles files;
  Store store;
  Pipeline pipeline;
};

/// How an expectation file holds the results: as a list of entries, under one key.
struct ExpectationFormat {
  std::string_view suffix;
  std::string_view list_key;
  /// Further members of a new file.
  std::string_view heading;
  std::size_t indent;
};

/// What differs between the ways to lay out a suite. Faults are std::runtime_error, and name their file.
class Layout {
 public:
  virtual ~Layout() = default;

  /// The names of its input files.
  [[nodiscard]] virtual std::vector<std::string> inputs() const = 0;
  [[nodiscard]] virtual Subject load(const TestOptions& options) const = 0;
  [[nodiscard]] virtual Test read(Arena& arena, const fs::path& input) const = 0;

  [[nodiscard]] virtual ExpectationFormat format() const = 0;
  /// The JSON that an expectation holds for a result.
  [[nodiscard]] virtual std::string entry(const Document& result, const Outcome& outcome) const = 0;
  /// An entry's kind, as in "expected a drop". Empty for a document.
  [[nodiscard]] virtual std::string describe(View entry) const = 0;
  /// Of two entries of one kind.
  [[nodiscard]] virtual std::vector<Difference> compare(View expected, View actual,
                                                        const DifferenceOptions& options) const = 0;
};

/// The folder's sluice-test file, if it has one.
[[nodiscard]] std::optional<fs::path> own_configuration(const fs::path& folder);
[[nodiscard]] std::unique_ptr<Layout> open_own_layout(const fs::path& folder);

[[nodiscard]] bool is_package_suite(const fs::path& folder);
[[nodiscard]] std::unique_ptr<Layout> open_package_layout(const fs::path& folder);

}  // namespace sluice::suite
