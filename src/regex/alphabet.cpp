#include "regex/alphabet.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace sluice::regex {
namespace {

/// The ASCII bytes, in parts.
class Partition {
 public:
  void divide(const ByteSet& bytes) {
    for (std::size_t index = 0, count = parts_.size(); index < count; ++index) {
      const ByteSet inside = parts_[index] & bytes;
      if (inside.none() || inside == parts_[index]) continue;
      parts_[index] ^= inside;
      parts_.push_back(inside);
    }
  }

  void divide(const ByteClass* bytes) {
    if (bytes == nullptr || std::ranges::contains(seen_, bytes)) return;
    seen_.push_back(bytes);
    divide(bytes->members());
  }

  void divide(const std::array<Address, 256>& table) {
    for (ByteSet left = ascii(); left.any();) {
      ByteSet alike;
      std::optional<Address> target;
      for_each_byte(left, [&](std::size_t byte) {
        target = target.value_or(table[byte]);
        alike[byte] = table[byte] == *target;
      });
      divide(alike);
      left ^= alike;
    }
  }

  [[nodiscard]] const std::vector<ByteSet>& parts() const { return parts_; }

 private:
  static ByteSet ascii() { return ByteSet().set() >> 0x80; }

  std::vector<ByteSet> parts_{ascii()};
  std::vector<const ByteClass*> seen_;
};

}  // namespace

Alphabet::Alphabet(const Program& program, const Shortcut::Stretch& stretch) {
  Partition ascii;
  ascii.divide(stretch.follows);
  for (Address address = stretch.first; address < stretch.last; ++address) {
    const Instruction& it = program.code[address];
    for (const ByteClass* bytes : {it.set.bytes, it.guard, it.second}) ascii.divide(bytes);
    if (it.op == Op::dispatch) ascii.divide(program.dispatch_tables[it.slot]);
    if (it.op == Op::line_end) ascii.divide(only('\n'));
    if (it.op != Op::literal) continue;
    for (const char byte : it.literal()) ascii.divide(only(byte));
  }
  // Zero is for the bytes of wide characters.
  letters[end_of_text] = 1;
  size = 2;
  for (const ByteSet& part : ascii.parts()) {
    for_each_byte(part, [&](std::size_t byte) { letters[byte] = static_cast<std::uint8_t>(size); });
    ++size;
  }
}

}  // namespace sluice::regex
