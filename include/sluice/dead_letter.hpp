#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "sluice/outcome.hpp"
#include "sluice/records.hpp"
#include "sluice/settings.hpp"

namespace sluice {

/// A record that failed, with all that is needed to see why and to run it again. docs/delivery.md describes
/// its written form.
struct SLUICE_API DeadLetter {
  static constexpr int version = 1;

  /// Written by a later release, in a form that this one would misread.
  class UnknownVersion;

  Settings::Time time{};
  /// Where the record came from.
  std::string file{};
  std::size_t line = 0;
  Record::Format format = Record::Format::lines;
  /// Any bytes.
  std::string original{};
  /// Its `root_cause` and `json` are not written.
  Failure failure{};
  /// How many failed of the documents that the record became. `failure` is the first one's.
  std::size_t failed_documents = 1;

  /// Views `original`.
  [[nodiscard]] Record record() const { return {original, line, format}; }

  /// Appends one line of JSON, with its newline.
  void append_to(std::string& out) const;
  /// Throws std::invalid_argument for text that is no dead letter, or UnknownVersion.
  [[nodiscard]] static DeadLetter parse(std::string_view text);
};

class SLUICE_API DeadLetter::UnknownVersion : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sluice
