#pragma once

#include <sluice/simulate.hpp>
#include <string>
#include <vector>

namespace sluice::trials {

inline std::string repeat(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

inline std::string nest(std::string_view before, std::string_view middle, std::string_view after,
                        std::size_t depth) {
  return repeat(before, depth).append(middle) + repeat(after, depth);
}

inline std::string pipeline(const std::string& steps) { return R"({"processors":[)" + steps + "]}"; }
inline std::string script(const std::string& source) {
  return pipeline(R"({"script":{"source":")" + source + "\"}}");
}
inline std::string message(std::size_t letters) { return R"({"m":")" + repeat("a", letters) + "\"}"; }
inline std::string list(std::size_t items) { return R"({"l":[0)" + repeat(",0", items - 1) + "]}"; }

/// Pipelines p0, p1..., and a document for p0.
struct Trial {
  std::vector<std::string> pipelines{pipeline("")};
  std::string document = "{}";
};

/// Why it was refused or failed, or nothing.
inline std::string fault_of(const Trial& trial, const Limits& limits, Document& document) {
  try {
    Store store(Settings{.limits = limits});
    for (std::size_t number = trial.pipelines.size(); number-- > 0;)
      store.put("p" + std::to_string(number), trial.pipelines[number]);
    return store.run("p0", document.fill_json(trial.document), [](const Document&, const Outcome&) {})
        .message();
  } catch (const DefinitionError& refusal) {
    return refusal.what();
  }
}

}  // namespace sluice::trials
