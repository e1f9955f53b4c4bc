#include <array>
#include <format>
#include <stdexcept>

#include "heap.hpp"
#include "measure.hpp"
#include "sluice/pipeline.hpp"

namespace sluice::bench {
namespace {

/// In both texts, the part between « and » is repeated, with its turn's number in place of each #.
struct Growth {
  std::string_view name;
  std::string_view processors;
  std::string_view document;
};

constexpr std::array growths{
    Growth{"line length, grok", R"({"grok":{"field":"m","patterns":["%{WORD:a} %{DATA:b} %{IP:c}$"]}})",
           R"({"m":"«word# »192.0.2.1"})"},
    Growth{"line length, grok without a match",
           R"({"grok":{"field":"m","patterns":["%{DATA:a} %{DATA:b} %{IP:c}"],"ignore_failure":true}})",
           R"({"m":"«word# »"})"},
    Growth{
        "line length, gsub and split",
        R"({"gsub":{"field":"m","pattern":"o+","replacement":"0"}},{"split":{"field":"m","separator":"\\s+"}})",
        R"({"m":"«word# »"})"},
    Growth{"fields, dot_expander", R"({"dot_expander":{"field":"*"}})", R"({«"a.f#":#,»"z":0})"},
    Growth{"fields, script",
           R"({"script":{"source":"for (def e : ctx.a.entrySet()) ctx.b[e.key] = e.value"}})",
           R"({"a":{«"f#":#,»"z":0},"b":{}})"},
    Growth{"list items, convert and join",
           R"({"convert":{"field":"l","type":"long"}},{"join":{"field":"l","separator":" "}})",
           R"({"l":[«"#",»"0"]})"},
    Growth{"list items, foreach and append",
           R"({"foreach":{"field":"l","processor":
               {"append":{"field":"seen","value":"{{_ingest._value}}","allow_duplicates":false}}}})",
           R"({"l":[«"item#",»"last"]})"},
    Growth{"kv pairs", R"({"kv":{"field":"m","field_split":" ","value_split":"="}})",
           R"({"m":"«key#=# »z=0"})"},
    Growth{
        "processors",
        R"(«{"set":{"field":"a.f#","value":#,"if":"ctx.on"}},{"rename":{"field":"a.f#","target_field":"b.f#"}},»
              {"remove":{"field":"on"}})",
        R"({"on":true})"},
};

std::string expand(std::string_view text, int turns) {
  constexpr std::string_view open = "«";
  constexpr std::string_view close = "»";
  const std::size_t start = text.find(open);
  if (start == std::string_view::npos) return std::string(text);
  const std::size_t end = text.find(close);
  std::string expanded(text.substr(0, start));
  for (int turn = 0; turn < turns; ++turn) {
    // Every number has as many digits, so ten times the turns are ten times the bytes.
    const std::string number = std::to_string(100'000 + turn);
    for (const char letter : text.substr(start + open.size(), end - start - open.size()))
      expanded += letter == '#' ? number : std::string(1, letter);
  }
  return expanded.append(text.substr(end + close.size()));
}

class Trial {
 public:
  Trial(const Growth& growth, int turns)
      : pipeline_(Pipeline::parse(R"({"processors":[)" + expand(growth.processors, turns) + "]}")),
        input_(expand(growth.document, turns)) {}

  void run(Document& document) const {
    const Outcome outcome = pipeline_.run(document.fill_json(input_));
    if (!outcome.ok() || document.json().empty()) throw std::runtime_error(std::string(outcome.message()));
  }

  /// All that a new Document asks of the heap for this input.
  [[nodiscard]] double bytes() const {
    const std::size_t before = heap_use().bytes;
    Document document;
    run(document);
    return static_cast<double>(heap_use().bytes - before);
  }

 private:
  Pipeline pipeline_;
  std::string input_;
};

}  // namespace

Figures scaling() {
  Figures figures;
  for (const Growth& growth : growths) {
    const Trial small(growth, 200);
    const Trial large(growth, 2000);
    Document document;
    const double time = time_ratio([&] { large.run(document); }, [&] { small.run(document); }, 200);
    figures.push_back(
        {.name = std::format("10 times the {}: time", growth.name), .value = time, .at_most = 12});
    figures.push_back({.name = std::format("10 times the {}: memory", growth.name),
                       .value = large.bytes() / small.bytes(),
                       .at_most = 12});
  }
  return figures;
}

}  // namespace sluice::bench
