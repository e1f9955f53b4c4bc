#include "document/key.hpp"

#include <mutex>

#include "document/map.hpp"

namespace sluice {

bool Key::have_same_content(Value key, std::uint64_t other_payload) {
  Value other = key;
  other.payload_ = other_payload;
  return key.is_string() ? bytes::equal(key.as_string().data(), other.as_string().data(), key.text_size())
                         : java::equals(key, other);
}

Key Key::interned(std::string_view text) {
  // Names are never given back, so past this much they stay as they are, which is only slower.
  constexpr std::size_t most_bytes = std::size_t{8} << 20U;
  struct Names {
    std::mutex mutex;
    Arena arena;
    Map known{arena, 256};
  };
  static Names& names = *new Names;  // outlives any pipeline that a static object holds

  const Key key(text);
  const std::lock_guard lock(names.mutex);
  if (const Map::Entry* entry = names.known.find_entry(key)) return entry->key;
  if (names.arena.used() + text.size() > most_bytes) return key;
  const Key kept(names.arena.copy(text));
  names.known.add(kept, {});
  return kept;
}

}  // namespace sluice
