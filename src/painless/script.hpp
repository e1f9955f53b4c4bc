#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "painless/purpose.hpp"
#include "painless/runtime/node.hpp"

namespace sluice::painless {

inline constexpr ErrorType script_exception{"org.elasticsearch.script.ScriptException", &errors::runtime};

/// A compiled Painless script. It is immutable, and any number of threads may run it at once.
class Script {
 public:
  /// The script, and the constants that it puts into documents, lie in `arena`, which must outlive them all,
  /// as must the source and the text in `params`. That is a map or null. Throws SyntaxError.
  Script(Arena& arena, std::string_view source, Purpose purpose, Value params, const Limits& limits);

  /// The value of its `return` or its last statement, which lasts as long as both arenas and must not be
  /// changed. A failure is a script_exception, with its cause.
  Result<Value> run(Map& ctx, const Limits& limits, const Host& host) const;
  /// For a condition: as Node::screen.
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const {
    return routine_.sole_value != nullptr ? routine_.sole_value->screen(builder, yes, no)
                                          : &screen_end<Screening::undecided>;
  }

 private:
  [[gnu::cold]] Status failure(Context& context, Status cause) const;

  std::string_view source_;
  Value params_;
  Routine routine_;
  bool read_only_;
  std::vector<std::size_t> statement_offsets_;
};

}  // namespace sluice::painless
