#include <doctest/doctest.h>

#include <array>
#include <charconv>
#include <random>
#include <sluice/sluice.hpp>

using namespace sluice;

namespace {

/// The text, converted to the type and written as JSON.
std::string converted(const std::string& text, const std::string& type) {
  static const Pipeline pipeline = Pipeline::parse(R"({"processors": [
    {"convert": {"field": "long", "type": "long", "ignore_missing": true}},
    {"convert": {"field": "float", "type": "float", "ignore_missing": true}},
    {"convert": {"field": "double", "type": "double", "ignore_missing": true}}]})");
  Document document;
  if (!pipeline.run(document.set(type, text)).ok()) return "failed";
  const std::string_view json = document.json();
  return std::string(json.substr(type.size() + 4, json.size() - type.size() - 5));
}

/// Java's text, from the standard library's shortest digits. Only for the range that Java writes plainly.
template <class Floating>
std::string shortest(const std::string& text) {
  Floating number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  std::array<char, 64> buffer{};
  const std::string digits(buffer.data(),
                           std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::fixed).ptr);
  return !digits.contains('.') ? digits + ".0" : digits;
}

std::string random_digits(std::mt19937& random, std::size_t count) {
  std::string digits;
  while (digits.size() < count) digits += "00991234567890"[random() % 14];
  return digits;
}

}  // namespace

TEST_CASE("whole numbers of every length are read and written") {
  std::mt19937 random(1);
  Document document;
  for (std::size_t round = 0; round < 3600; ++round) {
    const std::string text = (round % 5 == 0 ? "-" : "") + random_digits(random, round % 18 + 1);
    const std::string expected = std::to_string(std::stoll(text));
    REQUIRE(converted(text, "long") == expected);
    REQUIRE(converted(std::string(text).insert(random() % text.size() + 1, round % 2 == 0 ? ":" : "/"),
                      "long") == "failed");
    const std::string json = R"({"a":)" + expected + "}";
    REQUIRE(document.fill_json(json).json() == json);
  }
}

TEST_CASE("decimals are rounded rightly, and written in their shortest form") {
  std::mt19937 random(2);
  for (std::size_t round = 0; round < 6000; ++round) {
    const std::string text =
        random_digits(random, round % 6 + 1) + "." + random_digits(random, round / 6 % 12 + 1);
    if (std::stod(text) < 0.001) continue;
    CAPTURE(text);
    REQUIRE(converted(text, "double") == shortest<double>(text));
    REQUIRE(converted(text, "float") == shortest<float>(text));
  }
}
