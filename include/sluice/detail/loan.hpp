#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "sluice/document.hpp"

namespace sluice::detail {

/// Lends this thread's document for one call, and fills it without going through text. It borrows the strings
/// that it is given. A value that no document can hold fails the run.
class SLUICE_API Loan {
 public:
  Loan();
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan();

  [[nodiscard]] Document& document() { return document_; }
  /// What was added, as JSON. Throws DefinitionError if something could not be.
  [[nodiscard]] std::string text() const;

  /// Each of these adds to `parent`, under `key` if that is a map. A null parent stands for the document
  /// itself. open gives null past the deepest nesting.
  struct Container;
  Container* open(Container* parent, std::string_view key, bool is_map, std::size_t size);
  void add_null(Container* parent, std::string_view key);
  void add(Container* parent, std::string_view key, bool value);
  void add(Container* parent, std::string_view key, std::int64_t value);
  void add(Container* parent, std::string_view key, std::uint64_t value);
  void add(Container* parent, std::string_view key, double value);
  void add(Container* parent, std::string_view key, std::string_view value);
  void refuse(std::string_view type_name);

 private:
  Document document_;
};

}  // namespace sluice::detail
