#include "document/screen.hpp"

#include <algorithm>
#include <vector>

namespace sluice {

const Probe* ScreenBuilder::probe(std::span<const Key> keys, std::size_t lenient_from,
                                  const Probe::Ways& ways, const Question* question) {
  Probe& probe = *arena_.make<Probe>(
      Probe{.lenient_from = static_cast<std::uint32_t>(std::max<std::size_t>(lenient_from, 1)),
            .key = keys.back(),
            .ways = ways,
            .question = question});
  const std::span parents(arena_.allocate_array<Key>(keys.size() - 1), keys.size() - 1);
  std::uninitialized_copy_n(keys.begin(), parents.size(), parents.begin());
  probe.parents = parents;
  for (const Key& key : keys) {
    probe.parent_number = probe.field_number;
    probe.field_number =
        numbers_.try_emplace({probe.parent_number, key.text()}, numbers_.size() + 1).first->second;
  }
  return &probe;
}

const Probe* ScreenBuilder::existence(const Path& path, const Probe* missing, const Probe* otherwise) {
  if (path.in_ingest() || (path.is_flexible() && path.segments().size() > 1)) return otherwise;
  std::vector<Key> keys;
  for (const Path::Segment& segment : path.segments()) keys.push_back(segment.key);
  return probe(keys, 1, {.missing = missing, .null = otherwise, .yes = otherwise});
}

}  // namespace sluice
