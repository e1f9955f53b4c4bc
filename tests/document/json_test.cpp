#include <doctest/doctest.h>

#include <random>
#include <sluice/sluice.hpp>

using namespace sluice;

namespace {

const Pipeline& nothing() {
  static const Pipeline pipeline = Pipeline::parse(R"({"processors":[]})");
  return pipeline;
}

std::string random_text(std::mt19937& random) {
  constexpr std::array pieces{"a",    "bcd", "efghijkl", "\"", "\\", "\n", "\x01",
                              "\x7F", "é",   "😀",       " ",  "/",  "."};
  std::string text;
  for (auto count = random() % 12; count > 0; --count)
    text += pieces.at(random() % (random() % 2 == 0 ? 3 : pieces.size()));
  return text;
}

nlohmann::json random_value(std::mt19937& random, int depth) {
  const auto bits = std::uniform_int_distribution<std::int64_t>(INT64_MIN, INT64_MAX)(random);
  switch (depth == 0 ? 7 : random() % (depth < 4 ? 8 : 6)) {
    case 0: return nullptr;
    case 1: return bits < 0;
    case 2: return bits >> (random() % 64);
    case 3: return std::isfinite(std::bit_cast<double>(bits)) ? std::bit_cast<double>(bits) : 0.5;
    case 4: return static_cast<double>(bits % 1'000'000) / 100;
    case 5: return random_text(random);
    case 6: {
      nlohmann::json list = nlohmann::json::array();
      for (auto count = random() % 6; count > 0; --count) list.push_back(random_value(random, depth + 1));
      return list;
    }
    default: {
      nlohmann::json map = nlohmann::json::object();
      for (auto count = random() % (depth == 0 ? 50 : 6); count > 0; --count)
        map[random_text(random)] = random_value(random, depth + 1);
      return map;
    }
  }
}

}  // namespace

TEST_CASE("JSON passes through, with numbers spelled as Java does") {
  const std::pair<std::string, std::string> cases[] = {
      {" { \"a\" : [ 1 , true , null , { } , [ ] ] }\r\n", R"({"a":[1,true,null,{},[]]})"},
      {R"({"a":-123456789012345678901234567890})", R"({"a":-123456789012345678901234567890})"},
      {R"({"a":[1.50,1e7,1E-4,-0.0,100.0,4.9e-324,1e999]})",
       R"({"a":[1.5,1.0E7,1.0E-4,-0.0,100.0,4.9E-324,"Infinity"]})"},
      {R"({"\u00e9\t":"\ud83d\ude00\/\u0000"})", R"({"é\t":"😀/\u0000"})"},
      {R"({"a":"\ud83dx\ude00"})", R"({"a":"?x?"})"},
  };
  for (const auto& c : cases) {
    Document document = Document::from_json(c.first);
    CHECK(nothing().run(document).ok());
    CHECK(document.json() == c.second);
  }
}

TEST_CASE("bad JSON fails the run, names its place, and is not lost") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "[1:1] No JSON value"},
      {"[1]", "must be a JSON object"},
      {"12", "must be a JSON object"},
      {"{\n\"a\":tru}", "[2:5] Unrecognized token 'tru'"},
      {R"({"a":01})", "[1:6] Unrecognized token '01'"},
      {R"({"a":1.})", "[1:6] Unrecognized token '1.'"},
      {R"({"a":1e+})", "[1:6] Unrecognized token"},
      {R"({"a":-})", "[1:6] Unrecognized token"},
      {R"({"a":})", "[1:6] Unrecognized token"},
      {R"({"a":[1,]})", "[1:9] Unrecognized token"},
      {R"({"a":1,})", "Unexpected character"},
      {R"({"a":1 "b":2})", "Unexpected character"},
      {R"({"a":"x":2})", "Unexpected character"},
      {R"({"a":["x":2]})", "Unexpected character"},
      {R"({"a":[1}})", "Unexpected character"},
      {R"({"a":[1,)", "[1:9] Unexpected end-of-input"},
      {R"({"a":1)", "Unexpected end-of-input"},
      {R"({"a":{"b":1})", "[1:13] Unexpected"},
      {R"({"a":"x)", "[1:6] Unexpected end-of-input"},
      {R"({"a":1}{"b":2})", "[1:8] Unexpected text after"},
      {R"({"a":1,"a":2})", "[1:8] Duplicate field 'a'"},
      {R"({"a":"\u12"})", "[1:6] Unrecognized character escape"},
      {R"({"a":"\q"})", "[1:6] Unrecognized character escape"},
      {"{\"a\":\"\t\"}", "[1:7] Illegal unquoted character"},
      {"{\"a\":\"\xE9\"}", "[1:7] Invalid UTF-8"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.first);
    Document document = Document::from_json(c.first);
    const Outcome outcome = nothing().run(document);
    CAPTURE(outcome.message());
    CHECK(outcome.message().contains(c.second));
    CHECK(document.original() == c.first);
    CHECK(document.json() == "{}");
  }
}

TEST_CASE("any JSON comes back the same, through a Document and through nlohmann::json") {
  std::mt19937 random(1);
  Document document;
  for (int round = 0; round < 300; ++round) {
    const nlohmann::json original = random_value(random, 0);
    REQUIRE(nothing().run(document.fill_json(original.dump(round % 3 - 1, ' ', round % 2 == 0))).ok());
    REQUIRE(nlohmann::json::parse(document.json()) == original);
    nlohmann::json copy = original;
    REQUIRE(nothing().run(copy).ok());
    REQUIRE(copy == original);
  }
}

TEST_CASE("a special byte is found wherever it stands in a string, however many come before it") {
  Document document;
  for (const char* special : {"\"", "\\", "\n", "\b", "\f", "\x01", "é", "\\\\\\\"", "😀"}) {
    for (std::size_t place = 0; place < 140; ++place) {
      std::string text = std::string(place, 'a') + special + std::string(place * 7 % 70, 'b');
      // Enough quotes for the reader to go through several stretches of its index.
      for (std::size_t turn = 0; turn < (place % 10 == 0 ? place * 5 : 0); ++turn) text += special;
      const nlohmann::json original{
          {"list", std::vector<std::string>(place * 2, "x")}, {"text", text}, {text, 1}};
      REQUIRE(nothing().run(document.fill_json(original.dump(-1, ' ', place % 2 == 0))).ok());
      REQUIRE(document.get("text").as_string() == text);
      REQUIRE(nlohmann::json::parse(document.json()) == original);
      REQUIRE(nlohmann::json::parse(document.set("text", text).json()) == original);
    }
  }
}

TEST_CASE("a fault is found wherever it stands among a string's escapes") {
  const std::pair<std::string, std::string> faults[] = {{"\xE9", "Invalid UTF-8"},
                                                        {"\\q", "Unrecognized character escape"},
                                                        {"\t", "Illegal unquoted character"}};
  Document document;
  for (const auto& [fault, message] : faults) {
    std::string text = R"({"a":")";
    for (std::size_t count = 0; count < 400; ++count, text += count % 3 == 0 ? "x" : "\\\"") {
      CAPTURE(text);
      REQUIRE(nothing().run(document.fill_json(text + fault + R"(\n"})")).message().contains(message));
    }
  }
}

TEST_CASE("JSON that is cut short anywhere fails") {
  const std::string whole =
      R"({"a": [1, -2.5e3, true, null, "\u00e9\ud83d\ude00\n\\"], "b\"": {"c": 12345678901234567}})";
  Document document;
  for (std::size_t size = 1; size < whole.size(); ++size) {
    CAPTURE(size);
    CHECK(nothing().run(document.fill_json(whole.substr(0, size))).message().starts_with("[1:"));
  }
  CHECK(nothing().run(document.fill_json(whole)).ok());
}
