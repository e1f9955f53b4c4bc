#include "sluice/records.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <string>

namespace sluice {
namespace {

using namespace std::string_literals;
using Format = Record::Format;

/// "line:text|" for each record. The fragments of one are joined, after a '#'.
void describe(std::string& out, const RecordBatch& batch, std::size_t& fragmented_line) {
  for (const Record& record : batch.records) {
    const bool is_fragment = record.format == Format::fragment;
    if (is_fragment && fragmented_line == record.line) {
      out.pop_back();
    } else {
      out += std::to_string(record.line) + (is_fragment ? '#' : ':');
    }
    fragmented_line = is_fragment ? record.line : 0;
    out.append(record.text) += '|';
  }
}

std::string split(std::string_view input, const SplitOptions& options, std::size_t piece) {
  RecordSplitter splitter(options);
  RecordBatch batch;
  std::string out;
  std::size_t fragmented_line = 0;
  for (std::size_t at = 0; at < input.size(); at += piece) {
    splitter.feed(input.substr(at, piece), batch);
    describe(out, batch, fragmented_line);
  }
  splitter.finish(batch);
  describe(out, batch, fragmented_line);
  return out;
}

struct Case {
  std::string name, input, records;
};

void check(const SplitOptions& options, std::initializer_list<Case> cases) {
  for (const Case& row : cases) {
    for (const std::size_t piece : {1, 2, 3, 7, 1000}) {
      CAPTURE(row.name);
      CAPTURE(piece);
      CHECK(split(row.input, options, piece) == row.records);
    }
  }
}

TEST_CASE("records: lines") {
  check({}, {
                {"nothing", "", ""},
                {"no last newline", "a\nb", "1:a|2:b|"},
                {"CR within a line", "a\rb\rc\n", "1:a\rb\rc|"},
                {"CRLF", "a\r\nb \r\n", "1:a|2:b |"},
                {"blank lines", "\n a\n \t\r\n\nb\n\n", "2: a|5:b|"},
                {"byte-order marks", "\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n", "1:x|2:y|"},
                {"any bytes", "\xFF\xFE x\0y\n"s, "1:\xFF\xFE x\0y|"s},
                {"brackets that are no JSON", "{main} up\n{\"a\":1}", "1:{main} up|2:{\"a\":1}|"},
                {"a time in brackets", "[12:00] up", "1:[12:00] up|"},
            });
  check({.keep_blank_lines = true}, {{"kept", "a\n\r\n \nb\n", "1:a|2:|3: |4:b|"}});
}

TEST_CASE("records: multiline") {
  check({.multiline = R"(^\d+ )"},
        {
            {"joins", "1 a\n at x\n at y\n2 b\n3 c\n at z", "1:1 a\n at x\n at y|4:2 b|5:3 c\n at z|"},
            {"starts in a record", "\n at x\n at y\n1 a\n", "2: at x\n at y|4:1 a|"},
            {"blank lines", "1 a\r\n\r\nb\r\n\r\n2 c\r\n\r\n", "1:1 a\r\n\r\nb|5:2 c|"},
            {"not UTF-8", "1 a\n2 \xFF\n\xFF\n3 c", "1:1 a|2:2 \xFF\n\xFF|4:3 c|"},
        });
  CHECK_THROWS_AS(RecordSplitter({.multiline = "a("}), std::invalid_argument);

  RecordSplitter splitter({.multiline = "^a"});
  RecordBatch batch;
  splitter.feed("a\r\nb\r\nunfin", batch);
  CHECK(batch.records.empty());
  splitter.flush(batch);
  REQUIRE(batch.records.size() == 1);
  Document document;
  CHECK(batch.records[0].fill(document).json() == R"({"message":"a\nb"})");
  CHECK(splitter.held() == 5);
}

TEST_CASE("records: JSON in any layout") {
  check({.format = Format::json},
        {
            {"one a line", "{\"a\":1}\r\n\r\n{\"b\":2}\n{}", R"(1:{"a":1}|3:{"b":2}|4:{}|)"},
            {"run together", R"({"a":"}{"}{"b":"\"}"} {})", R"(1:{"a":"}{"}|1:{"b":"\"}"} |1:{}|)"},
            {"commas", "{},\n{},\n", "1:{}|2:{}|"},
            {"array", R"([{"a":[{},{}]}, {"b":"]"}])", R"(1:{"a":[{},{}]}|1:{"b":"]"}|)"},
            {"arrays", "[]\n[{}]\n[\n]", "2:{}|"},
            {"pretty", "{}\n{\n \"a\": {\n }\n}\n{}", "1:{}|2:{\n \"a\": {\n }\n}|6:{}|"},
            {"pretty array", "[\n {\n  \"a\": 1\n },\n {}\n]\n", "2:{\n  \"a\": 1\n }|5:{}|"},
            {"not indented", "{\n\"a\": [\n{},\n1\n]\n}\n{}", "1:{\n\"a\": [\n{},\n1\n]\n}|7:{}|"},
        });
}

TEST_CASE("records: bad JSON takes no other record along") {
  check({.format = Format::json},
        {
            {"cut short", "{\"a\":\n{}\n{\"a\":[\n{}", R"(1:{"a":|2:{}|3:{"a":[|4:{}|)"},
            {"cut in a string", "{\"a\":\"x\n{}\n{\"b\n\"\n{}", "1:{\"a\":\"x|2:{}|3:{\"b|4:\"|5:{}|"},
            {"cut, then text", "{\"a\":\nnot json\n{}", R"(1:{"a":|2:not json|3:{}|)"},
            {"text after", "{} x\n{}\n{} y\n", "1:{} x|2:{}|3:{} y|"},
            {"no objects", "[1,2]\n[12:00] up\n7\n,x\n{}\n[]\n[{}]",
             "1:[1,2]|2:[12:00] up|3:7|4:,x|5:{}|6:[]|7:[{}]|"},
            {"lost brace", "{\n \"a\": {\n}\n{\n \"b\": 1\n}", "1:{\n \"a\": {\n}|4:{\n \"b\": 1\n}|"},
            {"lost quote", "{\n \"a\": \"x,\n \"b\": 1\n}\n{}", "1:{\n \"a\": \"x,\n \"b\": 1\n}|5:{}|"},
            {"lost brace in an array", R"([{"a":1,{"b":2},{"c":3])", R"(1:{"a":1,|1:{"b":2}|1:{"c":3|)"},
            {"other items", R"([{},1,"a,b",[2,3],null,{}])", R"(1:{}|1:1|1:"a,b"|1:[2,3]|1:null|1:{}|)"},
            {"array cut short", "[\n{},\n", "2:{}|1:[|"},
        });
}

TEST_CASE("records: one that is too large comes whole, in fragments") {
  check({.largest_record = 4},
        {{"lines", "abcd\r\nabcde\r\nabcdefghij\nx\nvwxyz", "1:abcd|2#abcde|3#abcdefghij|4:x|5#vwxyz|"}});
  check({.multiline = "^a", .largest_record = 4}, {{"multiline", "a\nb\nc\nd\na\n", "1#a\nb\nc\nd|5:a|"}});
  check({.format = Format::json, .largest_record = 4},
        {{"a line", "{}\n{\"a\":123}\n{}", R"(1:{}|2#{"a":123}|3:{}|)"},
         {"an item", "[{\"a\":\n  123},\n{}]", "1#{\"a\":\n  123}|3:{}|"}});

  RecordSplitter splitter({.format = Format::lines, .largest_record = 100});
  RecordBatch batch;
  for (int turn = 0; turn < 100; ++turn) {
    splitter.feed(std::string(30, 'x'), batch);
    CHECK(splitter.held() <= 100);
  }
}

TEST_CASE("records: other encodings") {
  check({.encoding = "windows-1252"}, {{"one byte", "caf\xE9\n\x81!\n\x80",
                                        "1:café|2:\xFF"
                                        "81!|3:€|"}});
  check({.encoding = "UTF-16"}, {{"little-endian", "\xFF\xFE\xE9\0\n\0x\0"s, "1:é|2:x|"},
                                 {"big-endian", "\xFE\xFF\0\xE9\0\n\0x"s, "1:é|2:x|"},
                                 {"half a pair", "\xFF\xFE\x0A\xD8\n\0x\0y"s,
                                  "1:\xFF"
                                  "0A\xFF"
                                  "D8|2:x\xFF"
                                  "79|"}});
  CHECK_THROWS_AS(RecordSplitter({.encoding = "no-such"}), std::invalid_argument);
}

TEST_CASE("records: input that would be misread is refused") {
  for (const std::string& input :
       {R"({"a":1})"s, "\n[\n {\n  \"a\""s, "{}"s, "a\rb\r"s, "\xFF\xFE{\0"s, "\x1F\x8B\x08\0"s}) {
    CAPTURE(input);
    CHECK_THROWS_AS(split(input, {}, 1), UnclearInput);
  }
  CHECK(split_records("{}", {.format = Format::lines}).records.size() == 1);
  CHECK(format_of_file("a.b/c.JSONL") == Format::json);
  CHECK(!format_of_file("a.json/c"));
}

TEST_CASE("records: no letter of any input is lost, however it is cut") {
  std::mt19937 random(1);
  constexpr std::string_view alphabet = "{{}}[]\"\",:\\ \n\n\rxxx";
  for (int turn = 0; turn < 3000; ++turn) {
    std::string input;
    for (std::size_t left = random() % 40; left > 0; --left) input += alphabet[random() % alphabet.size()];
    CAPTURE(input);
    const std::string whole = split(input, {.format = Format::json}, 1000);
    CHECK(split(input, {.format = Format::json}, 1) == whole);
    CHECK(std::ranges::count(whole, 'x') == std::ranges::count(input, 'x'));
    const std::string limited = split(input, {.format = Format::json, .largest_record = 5}, 2);
    CHECK(std::ranges::count(limited, 'x') == std::ranges::count(input, 'x'));
  }
}

}  // namespace
}  // namespace sluice
