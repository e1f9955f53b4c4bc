#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <utility>

#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/library/collections/types.hpp"

namespace sluice::painless::collections {
namespace {

using Word = std::uint64_t;
using Index = std::int32_t;
constexpr std::size_t word_bits = 64;

class BitSet final : public Holder {
 public:
  static constexpr ObjectType object_type{"java.util.BitSet"};

  BitSet(Arena& arena, std::size_t word_count) : Holder(object_type) { reserve(arena, word_count); }

  /// Grows as Java's does, which `size` shows.
  void reserve(Arena& arena, std::size_t word_count) {
    if (word_count <= words.size()) return;
    const std::size_t count = std::max(word_count, 2 * words.size());
    const std::span grown(arena.allocate_array<Word>(count), count);
    std::fill(std::ranges::copy(words, grown.begin()).out, grown.end(), 0);
    words = grown;
  }
  [[nodiscard]] Word word(std::size_t index) const { return index < words.size() ? words[index] : 0; }
  [[nodiscard]] bool bit(std::size_t index) const {
    return (word(index / word_bits) >> index % word_bits & 1U) != 0;
  }
  /// Without the zero words at the end.
  [[nodiscard]] std::span<Word> used() const {
    std::size_t count = words.size();
    while (count > 0 && words[count - 1] == 0) --count;
    return words.first(count);
  }
  [[nodiscard]] std::size_t length() const {
    const std::span<Word> all = used();
    return all.empty() ? 0 : all.size() * word_bits - to_size(std::countl_zero(all.back()));
  }

  void append_to(Text& text) const override {
    std::string_view separator;
    text.append('{');
    for (std::size_t index = 0; index < words.size(); ++index) {
      for (Word rest = words[index]; rest != 0; rest &= rest - 1) {
        text.append(std::exchange(separator, ", "));
        java::append(text, to_int(index * word_bits) + std::countr_zero(rest));
      }
    }
    text.append('}');
  }
  [[nodiscard]] bool equals(Value other) const override {
    const BitSet* set = object_cast<BitSet>(other);
    return set != nullptr && std::ranges::equal(used(), set->used());
  }
  [[nodiscard]] std::int32_t hash_code() const override {
    Word hash = 1234;
    for (std::size_t index = 0; index < words.size(); ++index) hash ^= words[index] * (index + 1);
    return java::hash_code(Value(static_cast<std::int64_t>(hash)));
  }
  void count_contents(Context& context) const override { count_scan(context, 2 * words.size()); }

  std::span<Word> words;
};

/// The set's words, counted as the script's work.
std::span<Word> scanned(Context& context, const BitSet& set) {
  count_scan(context, set.words.size());
  return set.used();
}

Result<BitSet*> with_size(Context& context, Index bits) {
  if (bits < 0) return context.fail(errors::negative_array_size, "nbits < 0: {}", bits);
  return context.arena().make<BitSet>(context.arena(), (to_size(bits) + word_bits - 1) / word_bits);
}

Result<BitSet*> empty(Context& context) { return with_size(context, word_bits); }

BitSet* clone(Context& context, const BitSet& self) {
  auto* copy = context.arena().make<BitSet>(context.arena(), scanned(context, self).size());
  std::ranges::copy(self.used(), copy->words.begin());
  return copy;
}

BitSet* value_of(Context& context, ArrayOf<Kind::int64> longs) {
  auto* set = context.arena().make<BitSet>(context.arena(), longs.items->size());
  std::ranges::transform(*longs.items, set->words.begin(),
                         [](Value item) { return static_cast<Word>(item.as_integer()); });
  set->words = set->used();
  return set;
}

struct AndNot {
  Word operator()(Word a, Word b) const { return a & ~b; }
};

template <class Operation>
constexpr bool can_set_bits =
    std::is_same_v<Operation, std::bit_or<>> || std::is_same_v<Operation, std::bit_xor<>>;

template <class Operation>
void combine(Context& context, BitSet& self, const BitSet& other) {
  if (can_set_bits<Operation>) self.reserve(context.arena(), scanned(context, other).size());
  count_scan(context, self.words.size());
  for (std::size_t index = 0; index < self.words.size(); ++index)
    self.words[index] = Operation{}(self.words[index], other.word(index));
}

template <class Operation>
void change_bits(Context& context, BitSet& self, std::size_t from, std::size_t to) {
  if (can_set_bits<Operation> && from < to) self.reserve(context.arena(), (to - 1) / word_bits + 1);
  to = std::min(to, self.words.size() * word_bits);
  count_scan(context, (to - std::min(from, to)) / word_bits);
  while (from < to) {
    const std::size_t count = std::min(to - from, word_bits - from % word_bits);
    Word& word = self.words[from / word_bits];
    word = Operation{}(word, ~Word{0} >> (word_bits - count) << from % word_bits);
    from += count;
  }
}

template <class Operation>
Status change_one(Context& context, BitSet& self, Index index) {
  if (index < 0) return context.fail(errors::index_out_of_bounds, "bitIndex < 0: {}", index);
  change_bits<Operation>(context, self, to_size(index), to_size(index) + 1);
  return {};
}

template <class Operation>
Status change_range(Context& context, BitSet& self, Index from, Index to) {
  if (from < 0) return context.fail(errors::index_out_of_bounds, "fromIndex < 0: {}", from);
  if (to < 0) return context.fail(errors::index_out_of_bounds, "toIndex < 0: {}", to);
  if (from > to) return context.fail(errors::index_out_of_bounds, "fromIndex: {} > toIndex: {}", from, to);
  change_bits<Operation>(context, self, to_size(from), to_size(to));
  return {};
}

Status assign_range(Context& context, BitSet& self, Index from, Index to, bool value) {
  return (value ? change_range<std::bit_or<>> : change_range<AndNot>)(context, self, from, to);
}

template <bool wanted>
Result<Index> next_bit(Context& context, const BitSet& self, Index from) {
  if (from < 0) return context.fail(errors::index_out_of_bounds, "fromIndex < 0: {}", from);
  const std::size_t end = self.words.size() * word_bits;
  std::size_t index = to_size(from);
  while (index < end && self.bit(index) != wanted) ++index;
  count_scan(context, index - to_size(from));
  return wanted && index >= end ? -1 : to_int(index);
}

template <bool wanted>
Result<Index> previous_bit(Context& context, const BitSet& self, Index from) {
  if (from < -1) return context.fail(errors::index_out_of_bounds, "fromIndex < -1: {}", from);
  const auto start =
      static_cast<Index>(wanted ? std::min<std::int64_t>(from, std::ssize(self.words) * 64) : from);
  Index index = start;
  while (index >= 0 && self.bit(to_size(index)) != wanted) --index;
  count_scan(context, to_size(std::int64_t{start} - index));
  return index;
}

void clear(Context& context, BitSet& self) { std::ranges::fill(scanned(context, self), 0); }
bool is_empty(Context& context, const BitSet& self) { return scanned(context, self).empty(); }
Index size(const BitSet& self) { return to_int(self.words.size() * word_bits); }

Index length(Context& context, const BitSet& self) {
  count_scan(context, self.words.size());
  return to_int(self.length());
}

Index cardinality(Context& context, const BitSet& self) {
  std::size_t count = 0;
  for (const Word word : scanned(context, self)) count += to_size(std::popcount(word));
  return to_int(count);
}

bool intersects(Context& context, const BitSet& self, const BitSet& other) {
  std::size_t index = 0;
  return std::ranges::any_of(scanned(context, self),
                             [&](Word word) { return (word & other.word(index++)) != 0; });
}

template <class Unit>
ArrayOf<Value(Unit{}).kind()> to_array(Context& context, const BitSet& self) {
  List* items = List::make(context.arena());
  const std::size_t end = self.length();
  count_scan(context, self.words.size());
  for (std::size_t bit = 0; bit < end; bit += 8 * sizeof(Unit)) {
    items->push_back(static_cast<Unit>(self.words[bit / word_bits] >> bit % word_bits));
  }
  return {items};
}

// The examples' receiver: the bits 0, 2 and 3.
#define BITS "def bits = BitSet.valueOf(new long[] {13}); "

constexpr Member members[] = {
    constructor<empty>({"new BitSet()", "{}"}),
    constructor<with_size>({"new BitSet(65).size()", "128"}),
    static_method<value_of>("valueOf", {"BitSet.valueOf(new long[] {5, 1})", "{0, 2, 64}"}),
    method<combine<std::bit_and<>>>("and", {BITS "bits.and(BitSet.valueOf(new long[] {6})); bits", "{2}"}),
    method<combine<AndNot>>("andNot", {BITS "bits.andNot(BitSet.valueOf(new long[] {6})); bits", "{0, 3}"}),
    method<cardinality>("cardinality", {BITS "bits.cardinality()", "3"}),
    method<clear>("clear", {BITS "bits.clear(); bits", "{}"}),
    method<change_one<AndNot>>("clear", {BITS "bits.clear(2); bits", "{0, 3}"}),
    method<change_range<AndNot>>("clear", {BITS "bits.clear(1, 200); bits", "{0}"}),
    method<clone>("clone", {BITS "bits.clone().equals(bits)", "true"}),
    method<change_one<std::bit_xor<>>>("flip", {BITS "bits.flip(1); bits", "{0, 1, 2, 3}"}),
    method<change_range<std::bit_xor<>>>("flip", {BITS "bits.flip(0, 3); bits", "{1, 3}"}),
    method<intersects>("intersects", {BITS "bits.intersects(BitSet.valueOf(new long[] {2}))", "false"}),
    method<is_empty>("isEmpty", {BITS "bits.isEmpty()", "false"}),
    method<length>("length", {BITS "bits.length()", "4"}),
    method<next_bit<false>>("nextClearBit", {BITS "bits.nextClearBit(2)", "4"}),
    method<next_bit<true>>("nextSetBit", {BITS "[bits.nextSetBit(1), bits.nextSetBit(4)]", "[2, -1]"}),
    method<combine<std::bit_or<>>>(
        "or", {BITS "bits.or(BitSet.valueOf(new long[] {2, 1})); bits", "{0, 1, 2, 3, 64}"}),
    method<previous_bit<false>>("previousClearBit", {BITS "bits.previousClearBit(3)", "1"}),
    method<previous_bit<true>>("previousSetBit", {BITS "bits.previousSetBit(900)", "3"}),
    method<change_one<std::bit_or<>>>("set", {BITS "bits.set(70); bits", "{0, 2, 3, 70}"}),
    method<change_range<std::bit_or<>>>("set", {BITS "bits.set(63, 66); bits", "{0, 2, 3, 63, 64, 65}"}),
    method<assign_range>("set", {BITS "bits.set(0, 3, false); bits", "{3}"}),
    method<size>("size", {BITS "bits.set(130); bits.size()", "192"}),
    method<to_array<std::int8_t>>("toByteArray", {BITS "bits.set(15); bits.toByteArray()[1]", "-128"}),
    method<to_array<std::int64_t>>("toLongArray", {BITS "bits.toLongArray()[0]", "13"}),
    method<combine<std::bit_xor<>>>("xor",
                                    {BITS "bits.xor(BitSet.valueOf(new long[] {6})); bits", "{0, 1, 3}"}),
};

}  // namespace

extern constexpr Class bit_set_class{.name = BitSet::object_type.java_name, .members = members};

}  // namespace sluice::painless::collections
