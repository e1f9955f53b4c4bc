#include <doctest/doctest.h>

#include <random>
#include <sluice/sluice.hpp>
#include <string>
#include <vector>

namespace sluice {
namespace {

using Json = nlohmann::json;

Pipeline on_text(const std::string& type, Json options = Json::object()) {
  options["field"] = "text";
  return Pipeline::from_json(Json{{"processors", {{{type, options}}}}});
}

std::string random_text(std::mt19937& random, const std::vector<std::string>& pieces) {
  std::string text;
  for (std::size_t count = random() % 8; count > 0; --count) text += pieces[random() % pieces.size()];
  return text;
}

std::string quoted_cell(const std::string& cell) {
  std::string text = "\"";
  for (const char byte : cell) text.append(byte == '"' ? 2 : 1, byte);
  return text + '"';
}

struct MismatchFinder final : Observer {
  void after(const StepInfo& /*step*/, const StepResult& result, const Document& /*document*/) override {
    found = result.mismatches;
  }
  [[nodiscard]] bool wants_mismatches() const override { return true; }
  std::vector<Mismatch> found;
};

}  // namespace

TEST_CASE("letter case beyond ASCII is Java's, or else names the build option") {
  struct Case {
    std::string type, before, after;
  };
  for (const Case& c : {Case{"uppercase", "straße ά", "STRASSE Ά"}, {"lowercase", "ΟΔΟΣ É", "οδος é"}}) {
    Json document = {{"text", c.before}};
    const Outcome outcome = on_text(c.type).run(document);
    CHECK((document["text"] == c.after || outcome.message().ends_with("-DSLUICE_WITH_ICU=ON")));
  }
}

TEST_CASE("dissect explains which part found no text") {
  struct Case {
    std::string text, part;
    std::size_t text_offset;
  };
  const Pipeline pipeline = on_text("dissect", {{"pattern", "[%{a}] %{b->}: %{c}"}});
  for (const Case& c : {Case{"x] y: z", "[", 0}, {"[", "%{a}] ", 1}, {"[x] y z", "%{b->}: ", 4}}) {
    CAPTURE(c.text);
    Document document = Document::from_json(Json{{"text", c.text}}.dump());
    MismatchFinder finder;
    CHECK(pipeline.run(document, finder).failed());
    REQUIRE(finder.found.size() == 1);
    const Mismatch& mismatch = finder.found.front();
    CHECK(mismatch.pattern.substr(mismatch.part_offset, mismatch.part_size) == c.part);
    CHECK(mismatch.text_offset == c.text_offset);
  }
}

TEST_CASE("csv gives back any quoted cells") {
  const Pipeline pipeline = on_text("csv", {{"target_fields", {"a", "b"}}, {"empty_value", ""}});
  const std::vector<std::string> pieces{"\"", ",", " ", "\n", "é", "x"};
  std::mt19937 random(1);
  for (int turn = 0; turn < 500; ++turn) {
    const Json cells = {{"a", random_text(random, pieces)}, {"b", random_text(random, pieces)}};
    Json document = {{"text", quoted_cell(cells["a"]) + "," + quoted_cell(cells["b"])}};
    CAPTURE(document);
    REQUIRE(pipeline.run(document).ok());
    document.erase("text");
    REQUIRE(document == cells);
  }
}

TEST_CASE("json takes just what another parser takes, and reads it alike") {
  const Pipeline pipeline = on_text("json", {{"allow_duplicate_keys", true}});
  const std::vector<std::string> pieces{"{\"a\":", "}",    "[",           "]",  ",", "1",
                                        "-0.5",    "null", "\"\\u00e9\"", "\"", " ", " /*]*/"};
  std::mt19937 random(1);
  for (int turn = 0; turn < 5000; ++turn) {
    const std::string text = "[" + random_text(random, pieces) + "]";
    CAPTURE(text);
    const Json expected = Json::parse(text, nullptr, false, true);
    Json document = {{"text", text}};
    REQUIRE(pipeline.run(document).failed() == expected.is_discarded());
    if (!expected.is_discarded()) REQUIRE(document["text"] == expected);
  }
}

}  // namespace sluice
