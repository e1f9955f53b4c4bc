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

/// Runs a stretch of a program in all ways at once, for one ASCII byte or the end of the text. The ways are
/// kept in the order in which backtracking would try them.
class Superposition {
 public:
  struct Outcome {
    /// It met an instruction that only backtracking can run. Nothing else is then meaningful.
    bool gives_up = false;
    /// The stretch can end before the byte.
    bool ends = false;
    /// Backtracking would come to an earlier end first.
    bool end_is_outranked = false;
    /// After the byte. They last until the next step.
    std::span<const Place> places = {};
    /// What look-behind will want to know of the byte.
    std::uint32_t memory = 0;
  };

  Superposition(const Program& program, const Shortcut::Stretch& stretch);

  Outcome start_after(unsigned char byte);
  Outcome step(std::span<const Place> places, std::uint32_t memory, unsigned char byte);

 private:
  /// Stands among the places where a way has ended. It outranks those after it.
  static constexpr Place earlier_end{Program::failure, 0};

  struct Pending {
    Place place;
    bool is_after_byte;
  };

  void begin(unsigned char byte);
  Outcome finish();
  [[nodiscard]] bool test(const ByteClass* bytes) const { return bytes->contains(byte_); }
  [[nodiscard]] bool test(const Characters& set) const { return byte_ != end_of_text && test(set.bytes); }
  [[nodiscard]] bool remembers(const Characters& set) const;
  void go_to(Address address) { pending_.push_back({{address, 0}, false}); }
  void take_byte(Place after) { pending_.push_back({after, true}); }
  void follow(Place place);
  void reach_exit();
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
  bool is_outranked_ = false;
  /// The last comes first.
  std::vector<Pending> pending_;
  std::vector<Place> after_;
};

}  // namespace sluice::regex
