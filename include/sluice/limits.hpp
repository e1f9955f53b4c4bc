#pragma once

#include <cstddef>

namespace sluice {

/// Bounds on what one document or one definition may cost. Past a limit, that one alone fails.
struct Limits {
  static constexpr std::size_t mebibyte = std::size_t{1} << 20U;

  /// Bytes of one document's input.
  std::size_t document_size = 100 * mebibyte;
  /// Levels of maps and lists in a document.
  std::size_t document_nesting = 1000;
  /// Bytes that one document may hold while it runs, and that it may take when written.
  std::size_t document_memory = 512 * mebibyte;
  /// Documents that one input may become.
  std::size_t emitted_documents = 10'000;

  /// Bytes of one definition's text.
  std::size_t definition_size = 8 * mebibyte;
  /// Levels of maps and lists in a definition, and of nesting in a script, pattern or template.
  std::size_t definition_nesting = 200;
  /// Pipelines that may be running inside one another.
  std::size_t nested_pipelines = 100;
  /// Processors that one input may run, counting each turn of a foreach.
  std::size_t processor_runs = 10'000'000;

  /// Bytes of a grok pattern once every %{NAME} is expanded.
  std::size_t grok_expansion = mebibyte;
  /// Backtracking steps of one regex search.
  std::size_t regex_work = 50'000'000;
  /// Loop turns and calls in one run of a script.
  std::size_t script_steps = 1'000'000;
  /// Script functions and lambdas that may be running inside one another.
  std::size_t script_call_depth = 256;
  /// Bytes that one template may render.
  std::size_t template_output = mebibyte;
};

}  // namespace sluice
