#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "definition_files/mapped_text.hpp"
#include "document/syntax_error.hpp"
#include "sluice/definition_files.hpp"

namespace sluice {

/// A file's text as the formats read it, and the way back from there to its lines and columns.
class SourceFile {
 public:
  SourceFile(std::string name, std::string written);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Without a byte-order mark, with LF for CRLF, and with `name` for `{{ IngestPipeline "name" }}`.
  [[nodiscard]] std::string_view text() const { return prepared_.text(); }

  /// Throws SyntaxError unless it is UTF-8.
  void require_text() const;
  /// Where a byte of a string's value stands, given the offset at which the string is written.
  [[nodiscard]] std::size_t inside_string(std::size_t start, std::string_view value,
                                          std::size_t offset) const;

  /// The offset is into text().
  [[nodiscard]] FileProblem at(std::size_t offset, Problem problem) const;
  [[nodiscard]] FileProblem at(const SyntaxError& error) const;

 private:
  [[nodiscard]] std::size_t characters_before(std::size_t offset) const;

  std::string name_;
  std::string written_;
  MappedText prepared_;
  std::vector<std::size_t> line_starts_;
  /// Before each block of bytes, so that a column is quick to find in a file of one long line.
  std::vector<std::size_t> character_counts_{0};
};

}  // namespace sluice
