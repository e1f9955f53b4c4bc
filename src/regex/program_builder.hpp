#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "regex/program.hpp"

namespace sluice::regex {

/// The bytes that a member of `set` may start with.
ByteSet first_bytes(const CharSet& set);
/// The bytes that `node` may take first, if it takes any.
ByteSet first_bytes(const Node& node);
/// Every byte that starts a character, and the end of the text.
ByteSet any_start();

/// Collects a program's instructions, and the tables that they share.
class ProgramBuilder {
 public:
  explicit ProgramBuilder(std::uint32_t group_count);

  /// `suits` holds at least each next byte with which the instruction, and all after it, can succeed.
  Address add(const Instruction& instruction, const ByteSet& suits);
  void replace(Address address, const Instruction& instruction);
  /// Like going to `next`, with `slot` marked on the way.
  Address marking(std::uint32_t slot, Address next);

  /// Tries each address in turn.
  Address choice(const std::vector<Address>& options);
  Instruction split(Address first, Address second);

  /// Like going to `entry`, where the instructions from `first` on all lead to `exit`. With `may_use_exit`,
  /// that is a pass of their own, and what follows it succeeds or fails by the position alone.
  Address shortcut(Address first, Address entry, Address exit, bool may_use_exit);
  /// The first few bytes of all that can match from there.
  [[nodiscard]] std::string lead(Address address) const;

  [[nodiscard]] Address next_address() const { return static_cast<Address>(suits_.size()); }
  [[nodiscard]] ByteSet suits(Address address) const { return suits_[address]; }
  const ByteClass* byte_class(const ByteSet& bytes);
  Characters characters(const CharSet& set);
  std::uint32_t new_slot_pair();
  Program& program() { return *program_; }
  std::unique_ptr<Program> finish();

 private:
  void plan_leaps(Instruction& split);
  Address chain(const std::vector<Address>& options);

  std::unique_ptr<Program> program_ = std::make_unique<Program>();
  std::vector<ByteSet> suits_;
  std::unordered_map<ByteSet, const ByteClass*> byte_classes_;
  std::unordered_map<std::string, const LazyUnicodeClass*> wide_classes_;
};

/// Fills in the program's Starts, once it has its entry.
void plan_starts(const Node& root, ProgramBuilder& builder);

}  // namespace sluice::regex
