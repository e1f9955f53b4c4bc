#include "user_agent/parser.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "document/bytes.hpp"
#include "document/syntax_error.hpp"

namespace sluice::user_agent {
namespace {

constexpr std::array<std::string_view, 3> section_names{"user_agent_parsers", "os_parsers", "device_parsers"};

constexpr std::size_t longest_cached = 1024;

struct Remembered {
  std::uint64_t parser;
  std::size_t steps;
  std::string_view text;
  Agent agent;
};

Agent copy_of(Arena& arena, Agent agent) {
  for (std::optional<Product>& product : agent) {
    if (product) *product = {arena.copy(product->name), arena.copy(product->version)};
  }
  return agent;
}

}  // namespace

const std::shared_ptr<const Parser>& Parser::built_in() {
  static const std::shared_ptr<const Parser> shared = [] {
    auto parser = std::make_shared<Parser>();
    parser->add(built_in_lines());
    return parser;
  }();
  return shared;
}

std::shared_ptr<const Parser> Parser::from_file(const std::filesystem::path& file) {
  auto parser = std::make_shared<Parser>();
  parser->add(read_lines(parser->texts_, file));
  if (parser->rules_.empty()) throw SyntaxError("not a valid regular expression file");
  for (const Rule& rule : parser->rules_) {
    try {
      rule.regex();
    } catch (const SyntaxError& error) {
      throw SyntaxError(error.what() + (" in [" + std::string(rule.pattern()) + "]"));
    }
  }
  return parser;
}

void Parser::add(std::span<const Line> lines) {
  std::optional<Subject> subject;
  for (const auto& [key, value] : lines) {
    if (const auto* section = std::ranges::find(section_names, key); section != section_names.end()) {
      subject = static_cast<Subject>(section - section_names.begin());
    } else if (key == "regex" && subject) {
      rules_.emplace_back(*subject, value);
      prefilter_.add(value);
    } else if (!rules_.empty()) {
      rules_.back().set(key, value);
    }
  }
}

Result<Agent> Parser::parse(Arena& arena, std::string_view text, std::size_t steps) const {
  Agent agent;
  regex::Budget budget{steps};
  for (const std::uint32_t number : prefilter_.candidates(text)) {
    const Rule& rule = rules_[number];
    if (agent[rule.subject()]) continue;
    const regex::Match match = rule.regex().find(text, 0, budget);
    if (match) agent[rule.subject()] = rule.product(arena, text, match);
    if (match.out_of_budget()) {
      return fail(arena, errors::limit_exceeded,
                  "a user agent of [{}] bytes takes more than [{}] regex steps", text.size(), steps);
    }
  }
  return agent;
}

Result<Agent> Parser::parse_cached(Arena& arena, std::string_view text, std::size_t steps) const {
  thread_local ArenaCache<Remembered, 2048, std::size_t{512} << 10U> cache;
  const std::uint64_t hash = bytes::mix(bytes::hash(text), identity_);
  const auto is_same = [&](const Remembered& entry) {
    return entry.parser == identity_ && entry.steps == steps && entry.text == text;
  };
  if (const Remembered* known = cache.find(hash, is_same)) return copy_of(arena, known->agent);

  const Result<Agent> agent = parse(arena, text, steps);
  if (agent && text.size() <= longest_cached) {
    cache.place(hash, [&](Arena& store) {
      return Remembered{identity_, steps, store.copy(text), copy_of(store, *agent)};
    });
  }
  return agent;
}

}  // namespace sluice::user_agent
