#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "processors/support/ingest_document.hpp"
#include "sluice/document.hpp"

namespace sluice {

class Catalog;

/// What a Document holds. Its input is read when first needed, so that the limits are those of the pipeline
/// that runs it.
struct [[gnu::visibility("hidden")]] Document::State {
  enum class Input : std::uint8_t { json, message, value, read };

  /// Forgets all but what it keeps alive.
  void restart(Input kind, std::string_view text = {});
  /// Makes `source` ready. For input that is bad it stays empty, and is tried again next time.
  Status read(const Limits& limits);
  /// The top map, metadata included.
  Map& top();
  /// Copies the top map if it has metadata to leave out.
  Map& source_alone();
  /// The caller's text, in the arena. Throws std::invalid_argument unless it is UTF-8.
  std::string_view copy_text(std::string_view text);
  /// Keeps something that values may point into. Asking again for the same thing touches no shared counter.
  template <class T>
  void keep_alive(const std::shared_ptr<T>& owner) {
    if (!is_kept(owner.get())) kept.push_back({owner, true});
  }
  bool is_kept(const void* owner);

  struct Kept {
    std::shared_ptr<const void> owner;
    bool used;  ///< since the last fill
  };

  std::vector<Kept> kept;  // before the arena, whose objects may need them to the end
  Arena arena;
  std::string_view original;
  std::size_t input_size = 0;
  Input input = Input::value;
  /// For Input::value: what was built, or why it could not be.
  Result<Value> given = Value{};
  Map* source = nullptr;
  /// Set before the input was read.
  Map* early_metadata = nullptr;
  /// Changed by hand, so not known to be within the limits.
  bool unchecked = false;
  /// Found so after a run, and not touched since.
  bool lacks_metadata = false;
  /// Non-null while processors run, and while a sink has the result.
  IngestDocument* running = nullptr;

 private:
  Result<Value> parse(const Limits& limits);
};

}  // namespace sluice
