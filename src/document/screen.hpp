#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "document/path.hpp"

// Most steps of a long pipeline do nothing to a given document: their condition is false, or their field is
// missing. A screen tells that from a look at a field or two, without running either. It is a graph of
// probes, and gives way to the step's own code wherever the document holds something unusual.
namespace sluice {

/// What a probe asks of a value that is not null.
class Question {
 public:
  /// Nothing if it cannot tell.
  [[nodiscard]] virtual std::optional<bool> ask(Value value) const = 0;

 protected:
  ~Question() = default;
};

enum class Screening : std::uint8_t {
  probing,
  skipped,    ///< the condition is false
  idle,       ///< it holds, but the processor would do nothing
  due,        ///< it holds
  undecided,  ///< it must be run
};

struct Probe {
  /// Where to go on.
  struct Ways {
    const Probe* missing;
    const Probe* null;
    const Probe* yes;
    const Probe* no = yes;
    const Probe* unsure = yes;
  };

  /// Anything but `probing` ends the screen, and then nothing else has a meaning.
  Screening result = Screening::probing;
  /// A parent that is null or missing makes the field missing, if at least so many keys have been followed.
  std::uint32_t lenient_from = 0;
  /// The same for equal paths in one pipeline. The root is zero.
  std::uint32_t parent_number = 0;
  std::uint32_t field_number = 0;
  Key key{};
  Ways ways{};
  /// Without one, the answer is yes.
  const Question* question = nullptr;
  std::span<const Key> parents{};
};

template <Screening result>
inline constexpr Probe screen_end{result};

/// Makes the probes of one pipeline, from last to first, in its arena.
class ScreenBuilder {
 public:
  explicit ScreenBuilder(Arena& arena) : arena_(arena) {}

  const Probe* probe(std::span<const Key> keys, std::size_t lenient_from, const Probe::Ways& ways,
                     const Question* question = nullptr);
  /// Goes to `missing` only if the field certainly is.
  const Probe* existence(const Path& path, const Probe* missing, const Probe* otherwise);

 private:
  Arena& arena_;
  std::map<std::pair<std::uint32_t, std::string_view>, std::uint32_t> numbers_;
};

/// Runs screens on a document, which they must outlive. Neighbours often ask about the same field or its
/// siblings, so it remembers the last of each.
class Screener {
 public:
  explicit Screener(Map& root) : root_(root) {}

  /// Call once the document may have changed.
  void forget() { parent_number_ = field_number_ = 0; }

  [[gnu::always_inline]] Screening run(const Probe* probe) {
    while (probe->result == Screening::probing) probe = next(*probe);
    return probe->result;
  }

 private:
  /// A name that came with the document is soon asked for again.
  [[gnu::always_inline]] static const Map::Entry* find(const Map& map, const Key& key) {
    Map::Entry* entry = map.find_entry(key);
    if (entry != nullptr) entry->key.adopt(key);
    return entry;
  }

  [[gnu::always_inline]] const Probe* next(const Probe& probe) {
    if (probe.field_number != field_number_) {
      const Map* parent = probe.parent_number == 0 ? &root_ : find_parent(probe);
      if (parent == nullptr) return followed_ >= probe.lenient_from ? probe.ways.missing : probe.ways.unsure;
      field_ = find(*parent, probe.key);
      field_number_ = probe.field_number;
    }
    if (field_ == nullptr) return probe.ways.missing;
    if (field_->value.is_null()) return probe.ways.null;
    if (probe.question == nullptr) return probe.ways.yes;
    const std::optional<bool> answer = probe.question->ask(field_->value);
    if (!answer) return probe.ways.unsure;
    return *answer ? probe.ways.yes : probe.ways.no;
  }

  [[gnu::always_inline]] const Map* find_parent(const Probe& probe) {
    if (std::exchange(parent_number_, probe.parent_number) == probe.parent_number) return parent_;
    const Map* map = &root_;
    for (const Key& key : probe.parents) {
      const Map::Entry* entry = find(*map, key);
      if (entry == nullptr || !entry->value.is_map() || entry->value.as_map().flavor != 0) {
        const bool is_null = entry == nullptr || entry->value.is_null();
        followed_ = is_null ? static_cast<std::uint32_t>(&key - probe.parents.data()) + 1 : 0;
        return parent_ = nullptr;
      }
      map = &entry->value.as_map();
    }
    return parent_ = map;
  }

  Map& root_;
  const Map* parent_ = nullptr;
  const Map::Entry* field_ = nullptr;
  std::uint32_t parent_number_ = 0;
  std::uint32_t field_number_ = 0;
  /// Without a parent: how many keys led to a null, or zero if they led to something else.
  std::uint32_t followed_ = 0;
};

}  // namespace sluice
