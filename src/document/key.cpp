#include "document/key.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "document/list.hpp"
#include "document/map.hpp"

namespace sluice {

namespace {

/// Java's hash is easy to make collide, so only what has no other takes it.
std::uint64_t hash_of_item(Value item) {
  if (item.kind() == Kind::string || item.kind() == Kind::big_integer) return bytes::hash(item.as_string());
  const bool is_bits = item.kind() < Kind::list && !(item.is_floating() && std::isnan(item.as_double()));
  return bytes::mix(bytes::hash({}), is_bits ? item.as_integer() : java::hash_code(item));
}

}  // namespace

std::uint64_t Key::hash_of_other(Value value) {
  if (!value.is_list()) return hash_of_item(value);
  std::uint64_t hash = 0;
  for (const Value item : value.as_list()) hash = bytes::mix(hash, hash_of_item(item));
  return hash;
}

bool Key::have_same_content(Value key, std::uint64_t other_payload) {
  Value other = key;
  other.payload_ = other_payload;
  return key.is_string() ? bytes::equal(key.as_string().data(), other.as_string().data(), key.text_size())
                         : java::equals(key, other);
}

std::array<char, std::size_t{1} << 20U> Key::plain_names;

/// Empty if it is not plain, or there is no room. Each has room of its own, since other threads read past the
/// end of its neighbour.
std::string_view Key::keep_plain(std::string_view name) {
  static std::size_t used = 0;
  const auto is_special = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; };
  const std::size_t room = name.size() + plain_name_size;
  if (name.size() > plain_name_size || std::ranges::any_of(name, is_special) ||
      used + room >= plain_names.size())
    return {};
  char* const copy = &plain_names[std::exchange(used, used + room)];
  return {copy, name.copy(copy, name.size())};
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
  const std::string_view plain = keep_plain(text);
  const Key kept(plain.empty() ? names.arena.copy(text) : plain);
  names.known.add(kept, {});
  return kept;
}

}  // namespace sluice
