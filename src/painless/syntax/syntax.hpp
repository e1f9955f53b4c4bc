#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sluice::painless {

/// Each comment gives the form's `text`, then its children. `nothing` stands in for an omitted part.
enum class Form : std::uint8_t {
  nothing,
  type,  ///< name, with a "[]" in `dimensions` for each level of array

  number,       ///< digits, with `negative` for a minus sign before them
  string,       ///< quoted text
  regex,        ///< /pattern/flags
  word,         ///< true, false or null
  name,         ///< a variable or class
  list,         ///< ; items
  map,          ///< ; key, value, key, value...
  field,        ///< name; receiver
  index,        ///< ; receiver, index
  method_call,  ///< name; receiver, arguments
  call,         ///< name; arguments
  new_object,   ///< ; type, arguments
  new_array,    ///< ; type, sizes
  array,        ///< ; type, items
  lambda,       ///< ; parameters, body (a block)
  reference,    ///< method name or "new"; type (or a variable, or "this")
  unary,        ///< operator; operand
  prefix,       ///< ++ or --; target
  postfix,      ///< ++ or --; target
  binary,       ///< operator; left, right
  logical,      ///< && or ||; two or more operands
  elvis,        ///< ; left, right
  conditional,  ///< ; condition, then, else
  assignment,   ///< operator; target, value
  cast,         ///< ; type, operand
  instance_of,  ///< ; operand, type

  block,         ///< ; statements
  declarations,  ///< ; variables
  variable,      ///< name; type, initial value
  if_chain,      ///< ; condition, block, condition, block... and perhaps a last block
  loop,          ///< "for", "while" or "do"; initializer, condition, afterthought, block
  for_each,      ///< ; variable, iterable, block
  try_block,     ///< ; block, variable, block, variable, block...
  jump,          ///< "break" or "continue"
  return_value,  ///< ; value
  throw_value,   ///< ; value
  function,      ///< name; return type, parameters (declarations), block
  script,        ///< ; functions, block
};

/// A node of the syntax tree. Its text views the source.
struct Syntax {
  Form form = Form::nothing;
  std::string_view text{};
  std::size_t offset = 0;
  std::vector<Syntax> children{};
  std::uint32_t height = 0;
  std::uint32_t dimensions = 0;
  bool null_safe = false;
  bool negative = false;

  const Syntax& operator[](std::size_t index) const { return children[index]; }
  [[nodiscard]] bool present() const { return form != Form::nothing; }
};

/// The offset of the tree's first token, or nearly.
std::size_t start_of(const Syntax& tree);

/// Whether the tree has a node of that form, and with that text if one is given.
bool contains_form(const Syntax& tree, Form form, std::string_view text = {});

/// Throws SyntaxError, also for a tree that is deeper than `max_nesting`.
Syntax parse(std::string_view source, std::size_t max_nesting);

}  // namespace sluice::painless
