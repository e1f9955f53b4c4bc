#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "sluice/export.hpp"
#include "sluice/outcome.hpp"
#include "sluice/view.hpp"

namespace sluice {

/// The fast way in and out of a pipeline. Fill it, run it, read it, and fill it again: once warm it allocates
/// nothing.
///
/// It owns a copy of its input, and keeps alive whatever its values point into. What is read from it lasts
/// until its next fill or run. One thread uses it at a time, even to read.
class SLUICE_API Document {
 public:
  /// An empty map.
  Document();
  Document(Document&& other) noexcept;
  Document& operator=(Document&& other) noexcept;
  ~Document();

  [[nodiscard]] static Document from_json(std::string_view text) {
    return std::move(Document().fill_json(text));
  }
  [[nodiscard]] static Document from_message(std::string_view line) {
    return std::move(Document().fill_message(line));
  }

  /// Starts anew from a JSON object. Bad input fails the run, which says why and where; it reads as an empty
  /// map.
  Document& fill_json(std::string_view text);
  /// Starts anew as `{"message": line}`. A line that is not UTF-8 fails the run.
  Document& fill_message(std::string_view line);
  /// Starts anew as an empty map, and gives back the memory of a large document.
  Document& clear();

  /// The text that it was filled from, whatever has happened since.
  [[nodiscard]] std::string_view original() const;
  /// The source as compact JSON, without metadata.
  [[nodiscard]] std::string_view json() const;
  /// The source, without metadata.
  [[nodiscard]] View root() const;
  /// A field, by the path that a processor would use: `user.name`, `tags.0`, `_id`, `_ingest.timestamp`.
  [[nodiscard]] View get(std::string_view path) const;

  [[nodiscard]] Metadata metadata() const;
  /// Call it after the fill. It sets the members that have a value.
  Document& set_metadata(const Metadata& metadata);

  /// These copy the value and create missing parents, as the set processor does.
  /// They throw std::invalid_argument, with its message, where it would fail.
  Document& set(std::string_view path, std::string_view text);
  Document& set(std::string_view path, View value);
  Document& set_json(std::string_view path, std::string_view json);
  template <class Scalar>
    requires std::is_arithmetic_v<Scalar>
  Document& set(std::string_view path, Scalar value) {
    if constexpr (std::same_as<Scalar, bool>) {
      return set_json(path, value ? "true" : "false");
    } else if constexpr (std::floating_point<Scalar>) {
      return set_double(path, static_cast<double>(value));
    } else {
      return set_json(path, std::to_string(value));
    }
  }
  /// False if it was missing.
  bool remove(std::string_view path);

  friend bool operator==(const Document& a, const Document& b) { return a.root() == b.root(); }

 private:
  friend struct detail::Access;
  struct State;

  Document& set_double(std::string_view path, double value);

  std::unique_ptr<State> state_;
};

}  // namespace sluice
