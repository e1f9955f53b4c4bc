#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "document/map.hpp"
#include "document/status.hpp"

namespace sluice {
class ScreenBuilder;
struct Probe;
}  // namespace sluice

namespace sluice::mustache {

/// What `{{x}}` does to its value, by `media_type`. `{{{x}}}` does nothing.
enum class Escape : std::uint8_t { json, none, url };

/// What names are looked up in.
struct Scope {
  Map& source;
  Map* ingest;  ///< may be null for a template that does not read it
  std::size_t output_limit;
  mutable std::size_t steps = 0;  ///< that rendering has taken
};

/// A mustache template as Elasticsearch renders it. Immutable, and cheap to copy.
class Template {
 public:
  /// The text must outlive the template. Throws SyntaxError.
  static Template compile(std::string_view text, Escape escape, std::size_t nesting_limit);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// Has no tag, and so renders as its text.
  [[nodiscard]] bool is_literal() const { return program_ == nullptr; }
  [[nodiscard]] bool reads_ingest() const { return reads_ingest_; }
  [[nodiscard]] bool reads_timestamp() const { return reads_timestamp_; }

  /// The result lies in the source's arena, or is a view of a value or of the text.
  Result<std::string_view> render(const Scope& scope) const;
  /// Probes that lead to `empty` only where it would render as nothing.
  const Probe* screen(ScreenBuilder& builder, const Probe* empty, const Probe* otherwise) const;

 private:
  struct Program;

  std::string_view text_;
  std::shared_ptr<const Program> program_;
  bool reads_ingest_ = false;
  bool reads_timestamp_ = false;
};

}  // namespace sluice::mustache
