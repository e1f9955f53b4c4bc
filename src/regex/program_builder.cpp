#include "regex/program_builder.hpp"

#include <algorithm>

namespace sluice::regex {
namespace {

ByteSet bytes_from(std::size_t first) { return ByteSet().set() << first; }

ByteSet ascii_bytes(const CharSet& set) {
  const CharSet::Ascii low_half(UINT64_MAX);
  return ByteSet((set.ascii() >> 64).to_ullong()) << 64 | ByteSet((set.ascii() & low_half).to_ullong());
}

/// Options that suit the same bytes are tried in turn whatever the table says.
constexpr std::size_t fewest_to_dispatch = 3;

}  // namespace

ByteSet any_start() { return ~bytes_from(0x80) | bytes_from(0xC0); }

ByteSet first_bytes(const CharSet& set) {
  if (set.wide() == CharSet::Wide::none) return ascii_bytes(set);
  return (ascii_bytes(set) | bytes_from(0xC0)).reset(end_of_text);
}

ByteSet first_bytes(const Node& node) {
  ByteSet bytes;
  switch (node.kind) {
    case Node::Kind::literal: return bytes.set(static_cast<unsigned char>(node.text[0]));
    case Node::Kind::set: return first_bytes(*node.set);
    case Node::Kind::backreference: return any_start();
    case Node::Kind::look_ahead:
    case Node::Kind::look_behind: return bytes;
    default: break;
  }
  for (const Node& part : node.children) {
    bytes |= first_bytes(part);
    if (node.kind == Node::Kind::sequence && part.width.min > 0) break;
  }
  return bytes;
}

ProgramBuilder::ProgramBuilder(std::uint32_t group_count) {
  program_->group_count = group_count;
  program_->slot_count = 2 * (group_count + 1);
  add({.op = Op::fail}, {});
}

Address ProgramBuilder::add(const Instruction& instruction, const ByteSet& suits) {
  const Address address = next_address();
  suits_.push_back(suits);
  program_->code.emplace_back();
  replace(address, instruction);
  return address;
}

void ProgramBuilder::replace(Address address, const Instruction& instruction) {
  program_->code[address] = instruction;
  program_->code[address].mark = Instruction::no_mark;
}

Address ProgramBuilder::marking(std::uint32_t slot, Address next) {
  const Instruction following = program_->code[next];
  const bool is_free = following.mark == Instruction::no_mark && following.op != Op::fail;
  const Address address = add(is_free ? following : Instruction{.op = Op::pass, .next = next}, suits(next));
  program_->code[address].mark = slot;
  return address;
}

Instruction ProgramBuilder::split(Address first, Address second) {
  Instruction split{.op = Op::split,
                    .next = first,
                    .other = second,
                    .guard = byte_class(suits(first)),
                    .second = byte_class(suits(second))};
  split.set_literal(lead(first));
  return split;
}

std::string ProgramBuilder::lead(Address address) const {
  std::string text;
  for (std::size_t looked_at = 0; looked_at < sizeof(Instruction::bytes); ++looked_at) {
    const Instruction& it = program_->code[address];
    const bool takes_nothing =
        it.op == Op::pass || it.op == Op::save || (it.op >= Op::next_is && it.op <= Op::line_end);
    if (it.op != Op::literal && !takes_nothing) break;
    text += it.literal();
    address = it.next;
  }
  return text;
}

Address ProgramBuilder::chain(const std::vector<Address>& options) {
  if (options.empty()) return Program::failure;
  Address rest = options.back();
  for (auto option = options.rbegin() + 1; option != options.rend(); ++option) {
    rest = add(split(*option, rest), suits(*option) | suits(rest));
  }
  return rest;
}

Address ProgramBuilder::choice(const std::vector<Address>& options) {
  if (options.size() < fewest_to_dispatch) return chain(options);

  // Part the bytes by the options that they suit.
  struct Part {
    ByteSet bytes;
    std::vector<Address> options;
  };
  std::vector<Part> parts{{ByteSet().set(), {}}};
  std::size_t entries = 0;
  for (const Address option : options) {
    for (std::size_t index = 0, count = parts.size(); index < count; ++index) {
      const ByteSet shared = parts[index].bytes & suits(option);
      if (shared.none()) continue;
      if (shared != parts[index].bytes) {
        parts.push_back({parts[index].bytes ^ shared, parts[index].options});
        entries += parts.back().options.size();
      }
      parts[index].bytes = shared;
      parts[index].options.push_back(option);
      if (++entries > 8 * options.size()) return chain(options);
    }
  }

  std::array<Address, 256> table{};
  ByteSet suited;
  for (const Part& part : parts) {
    if (part.options.empty()) continue;
    const Address target = chain(part.options);
    suited |= part.bytes;
    for_each_byte(part.bytes, [&](std::size_t byte) { table[byte] = target; });
  }
  program_->dispatch_tables.push_back(table);
  return add({.op = Op::dispatch, .slot = static_cast<std::uint32_t>(program_->dispatch_tables.size() - 1)},
             suited);
}

Address ProgramBuilder::shortcut(Address first, Address entry, Address exit, bool may_use_exit) {
  const Shortcut::Stretch stretch{first, next_address(), entry, exit, byte_class(suits(exit))};
  Instruction jump{.op = Op::shortcut,
                   .next = exit,
                   .other = entry,
                   .shortcut = &program_->shortcuts.emplace_back(*program_, stretch)};
  if (may_use_exit) {
    Instruction& check = program_->code[exit];
    check.op = Op::unless_failed;
    jump.slot = check.slot = new_slot_pair();
    jump.next = check.next;
  }
  return add(jump, suits(entry));
}

std::unique_ptr<Program> ProgramBuilder::finish() {
  const auto linked = [&](Address address) {
    const Instruction* target = &program_->code[address];
    while (target->op == Op::pass && target->mark == Instruction::no_mark)
      target = &program_->code[target->next];
    return target;
  };
  for (Instruction& instruction : program_->code) {
    instruction.run = handler_for(instruction.op);
    instruction.then = linked(instruction.next);
    instruction.otherwise = linked(instruction.other);
  }
  for (Instruction& instruction : program_->code) plan_leaps(instruction);
  return std::move(program_);
}

/// The later parts of a row have lower addresses, and so have their tables already.
void ProgramBuilder::plan_leaps(Instruction& split) {
  constexpr std::size_t most_tables = 256;
  const auto follower = [](const Instruction* it) {
    return it != nullptr && it->op == Op::split && it->otherwise < it && it->otherwise->is_plain_split()
               ? it->otherwise
               : nullptr;
  };
  const Instruction* const next = follower(&split);
  const bool heads_long_row = follower(follower(next)) != nullptr;
  if (!heads_long_row || &split - program_->code.data() > UINT16_MAX ||
      program_->leap_tables.size() == most_tables)
    return;

  std::array<std::uint16_t, 256>& leaps = program_->leap_tables.emplace_back();
  if (next->leaps != nullptr) leaps = *next->leaps;
  for_each_byte(next->guard->members(), [&](std::size_t byte) { leaps[byte] = 0; });
  for (std::uint16_t& leap : leaps) leap += static_cast<std::uint16_t>(&split - next);
  split.leaps = &leaps;
}

const ByteClass* ProgramBuilder::byte_class(const ByteSet& bytes) {
  const ByteClass*& known = byte_classes_[bytes];
  if (known == nullptr) known = &program_->byte_classes.emplace_back(bytes);
  return known;
}

Characters ProgramBuilder::characters(const CharSet& set) {
  if (set.wide() == CharSet::Wide::all) return {byte_class(ascii_bytes(set) | bytes_from(0x80))};
  if (set.wide() == CharSet::Wide::none) return {byte_class(ascii_bytes(set))};
  const LazyUnicodeClass*& known = wide_classes_[set.wide_pattern()];
  if (known == nullptr) known = &program_->wide_classes.emplace_back(set.wide_pattern());
  return {byte_class(ascii_bytes(set)), known};
}

std::uint32_t ProgramBuilder::new_slot_pair() { return (program_->slot_count += 2) - 2; }

void plan_starts(const Node& root, ProgramBuilder& builder) {
  Starts& starts = builder.program().starts;
  starts.hopeless = builder.byte_class(~builder.suits(builder.program().entry));

  std::vector<const Node*> steps;
  append_steps(root, steps);
  if (steps.empty()) return;
  for (const Node* step : steps) {
    if (step->kind == Node::Kind::literal) starts.literals.push_back(step->text);
  }
  const Node& first = *steps.front();
  starts.starts_with_literal = first.kind == Node::Kind::literal;
  starts.is_literal = root.kind == Node::Kind::literal;
  if (first.kind == Node::Kind::line_start) starts.anchor = Starts::Anchor::line;
  if (first.kind == Node::Kind::text_start || first.kind == Node::Kind::search_start) {
    starts.anchor = Starts::Anchor::first_only;
  }
  if (first.is_repeated_set() && first.count.max == unbounded && !root.reads_groups()) {
    starts.leading_loop = builder.characters(*first.child().set);
  }
}

}  // namespace sluice::regex
