#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "regex/program.hpp"

namespace sluice::regex {

/// A place in a program, with how far into its literal or loop a match has come.
struct Place {
  Address address;
  std::uint32_t progress;

  friend bool operator==(const Place&, const Place&) = default;
};

/// Runs a stretch of a program in all ways at once, for one ASCII byte or the end of the text.
class Superposition {
 public:
  struct Outcome {
    /// It met an instruction that only backtracking can run. Nothing else is then meaningful.
    bool gives_up = false;
    /// The stretch can end before the byte.
    bool ends = false;
    /// After the byte, in order. They last until the next step.
    std::span<const Place> places = {};
    /// What look-behind will want to know of the byte.
    std::uint32_t memory = 0;
    /// The bytes for which all this would be the same.
    ByteSet alike = {};
  };

  Superposition(const Program& program, const Shortcut::Stretch& stretch);

  Outcome start_after(unsigned char byte);
  Outcome step(std::span<const Place> places, std::uint32_t memory, unsigned char byte);

 private:
  void begin(unsigned char byte);
  Outcome finish();
  bool test(const ByteSet& bytes);
  bool test(const Characters& set);
  [[nodiscard]] bool remembers(const Characters& set) const;
  void go_to(Address address);
  void visit(Place place);
  void visit_loop(const Instruction& loop, Place place);

  const Program& program_;
  Shortcut::Stretch stretch_;
  /// The sets that look-behind tests; each has a bit of the memory.
  std::vector<const ByteClass*> remembered_;

  unsigned char byte_ = 0;
  std::uint32_t memory_ = 0;
  Outcome outcome_;
  std::vector<bool> is_reached_;
  std::vector<Place> pending_;
  std::vector<Place> after_;
};

}  // namespace sluice::regex
