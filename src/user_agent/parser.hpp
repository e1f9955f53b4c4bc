#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

#include "document/arena_cache.hpp"
#include "document/status.hpp"
#include "user_agent/prefilter.hpp"
#include "user_agent/rule.hpp"
#include "user_agent/rule_sources.hpp"

namespace sluice::user_agent {

/// Recognises agent strings: for each subject, the first rule that matches decides. It is immutable, and any
/// number of threads may use it.
class Parser {
 public:
  /// uap-core's rules, set up once for the process. Throws SyntaxError in a build without them.
  static const std::shared_ptr<const Parser>& built_in();
  /// Rules from a YAML file in uap-core's format. Throws SyntaxError.
  static std::shared_ptr<const Parser> from_file(const std::filesystem::path& file);

  /// The result's strings lie in `text`, the arena or the parser. It fails only by running out of `steps`.
  Result<Agent> parse(Arena& arena, std::string_view text, std::size_t steps) const;

  /// The same, through a small cache of the thread's, since a few agents make up most of any log.
  Result<Agent> parse_cached(Arena& arena, std::string_view text, std::size_t steps) const;

 private:
  void add(std::span<const Line> lines);

  std::uint64_t identity_ = new_identity();
  Arena texts_;
  std::deque<Rule> rules_;
  Prefilter prefilter_;
};

}  // namespace sluice::user_agent
