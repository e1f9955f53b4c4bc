#include <doctest/doctest.h>

#include <functional>

#include "limits/trial.hpp"
#include "pipeline/failure.hpp"

namespace sluice::trials {
namespace {

struct Bound {
  std::string name;
  std::size_t most;
  std::string fault;
  std::function<Trial(std::size_t count)> make;
};

Trial date_format(const std::string& format) {
  return {{pipeline(R"({"date":{"field":"m","formats":["UNIX"],"output_format":")" + format + "\"}}")},
          R"({"m":"1"})"};
}

Trial on_number(const std::string& source, std::size_t digits) {
  return {{script(source)}, R"({"n":)" + repeat("7", digits) + "}"};
}

TEST_CASE("each fixed bound allows what reaches it, and fails what passes it") {
  const Bound bounds[] = {
      {"levels of a document, as read", 1100, "nesting depth",
       [](std::size_t levels) { return Trial{.document = nest(R"({"a":)", "1", "}", levels)}; }},
      {"levels of a document, by a script", 1100, "1100",
       [](std::size_t levels) {
         return Trial{{script("for (int i = 1; i < " + std::to_string(levels) + "; i++) ctx.a = [ctx.a]")}};
       }},
      {"members of a hash, which a long number counts by its square", 46'340,
       "too large to compare or to hash",
       [](std::size_t digits) { return on_number("ctx.n = ctx.n.hashCode()", digits); }},
      {"foreach", 100, "foreach processors are nested more than [100] deep",
       [](std::size_t depth) {
         const auto around = [](const std::string& body, std::size_t count) {
           return pipeline(nest(R"({"foreach":{"field":"l","processor":)", body, "}}", count));
         };
         return Trial{{around(R"({"pipeline":{"name":"p1"}})", 50), around(R"({"drop":{}})", depth - 50)},
                      list(1)};
       }},
      {"keys of one hash", 256, "have the same hash",
       [](std::size_t keys) {
         return Trial{{script("def set = new HashSet(); for (int i = 0; i < " + std::to_string(keys) +
                              "; i++) set.add([i: i])")}};
       }},
      {"parts of a date format", 1000, "more than 1000 parts",
       [](std::size_t parts) { return date_format(repeat("Ea", parts / 2) + repeat("E", parts % 2)); }},
      {"sections of a date format", 64, "more than 64 sections",
       [](std::size_t depth) { return date_format(nest("[", "E", "]", depth)); }},
      {"variables, beside ctx, params and the result", 4093, "too many variables",
       [](std::size_t count) {
         std::string source;
         while (count-- > 0) source += "def v" + std::to_string(count) + ";";
         return Trial{{script(source)}};
       }},
      {"stages of a stream, with its source", 200, "at most 200 stages",
       [](std::size_t stages) {
         return Trial{{script("def s = [1].stream(); for (int i = 1; i < " + std::to_string(stages) +
                              "; i++) s = s.map(x -> x); ctx.n = s.count()")}};
       }},
      {"digits", 20'000, "more than [20000] digits",
       [](std::size_t digits) { return on_number("ctx.n = ctx.n.mod(BigInteger.TEN)", digits); }},
  };
  Document document;
  for (const Bound& bound : bounds) {
    CAPTURE(bound.name);
    const Limits limits{.document_nesting = 5000};
    const std::string past = fault_of(bound.make(bound.most + 1), limits, document);
    CHECK_MESSAGE(past.contains(bound.fault), past.substr(0, 300));
    CHECK(fault_of(bound.make(bound.most), limits, document).substr(0, 300) == "");
  }
}

TEST_CASE("no list takes 2 GiB, whatever document_memory allows") {
  Document document;
  CHECK(fault_of({{script("ctx.n = new def[1 << 27].length")}}, {.document_memory = SIZE_MAX}, document) ==
        "document needs more than [2147483647] bytes of memory (limit document_memory)");
}

TEST_CASE("a failure's message is cut at a mebibyte") {
  Document document;
  const auto said = [&](std::size_t letters) {
    return fault_of({{pipeline(R"({"convert":{"field":"m","type":"long"}})")}, message(letters)}, {},
                    document);
  };
  const std::size_t most_letters = Limits::mebibyte - (said(1).size() - 1);
  CHECK(said(most_letters).size() == Limits::mebibyte);
  CHECK_FALSE(said(most_letters).ends_with("..."));
  CHECK(said(most_letters + 1).substr(Limits::mebibyte) == "...");
}

TEST_CASE("a failure shows a hundred causes") {
  const auto shows_the_last = [](std::size_t count) {
    Arena arena;
    Status status = fail(arena, errors::illegal_argument, "innermost");
    while (--count > 0) status = fail_because(status, arena, errors::illegal_argument, "outer");
    const std::string json = describe_failure(*status.get(), nullptr).json;
    return json.find("innermost", json.find("caused_by")) != std::string::npos;
  };
  CHECK(shows_the_last(100));
  CHECK_FALSE(shows_the_last(101));
}

}  // namespace
}  // namespace sluice::trials
