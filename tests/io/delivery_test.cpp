#include <doctest/doctest.h>

#include "sluice/bulk.hpp"
#include "sluice/dead_letter.hpp"
#include "support/files.hpp"

namespace sluice {
namespace {

using namespace std::string_literals;

TEST_CASE("dead letters: version 1 is read, and written the same") {
  const std::string stored = test::read_file(test::source_path("tests/io/dead-letters-v1.ndjson"));
  std::vector<DeadLetter> letters;
  std::string written;
  const RecordBatch lines = split_records(stored, {.format = Record::Format::lines});
  for (const Record& line : lines.records)
    letters.emplace_back(DeadLetter::parse(line.text)).append_to(written);
  CHECK(written == stored);
  REQUIRE(letters.size() == 4);
  CHECK(letters[0].original == "n=oops\r\n\tat Main");
  CHECK(letters[0].failure.tag == "number");
  CHECK(letters[1].format == Record::Format::json);
  CHECK(letters[1].failed_documents == 2);
  CHECK(letters[2].original == "caf\xE9\0"s);
  CHECK(letters[3].format == Record::Format::fragment);
}

TEST_CASE("dead letters: other text is refused") {
  for (const char* text :
       {"", "[]", R"({"version":1,"format":"li)", R"({"format":"lines","original":""})",
        R"({"version":1,"format":"lines"})", R"({"version":1,"format":"xml","original":""})",
        R"({"version":1,"format":"lines","original_base64":"!"})"}) {
    CAPTURE(text);
    CHECK_THROWS_AS((void)DeadLetter::parse(text), std::invalid_argument);
  }
  CHECK_THROWS_AS((void)DeadLetter::parse(R"({"version":2})"), DeadLetter::UnknownVersion);
}

TEST_CASE("bulk: a document's action line") {
  struct Case {
    Metadata metadata;
    std::optional<BulkAction> action;
    std::string line;
  };
  const Case cases[] = {
      {{}, {}, R"({"create":{}})"},
      {{.index = "a"}, BulkAction::index, R"({"index":{"_index":"a"}})"},
      {{.id = "\"é\n", .routing = "r"}, {}, R"({"index":{"_id":"\"é\n","routing":"r"}})"},
      {{.id = "1"}, BulkAction::create, R"({"create":{"_id":"1"}})"},
      {{.id = "1", .version = 7, .version_type = "external"},
       {},
       R"({"index":{"_id":"1","version":7,"version_type":"external"}})"},
      {{.if_seq_no = 0, .if_primary_term = 1, .dynamic_templates = {{"a", "b"}}},
       {},
       R"({"create":{"if_seq_no":0,"if_primary_term":1,"dynamic_templates":{"a":"b"}}})"},
  };
  for (const Case& row : cases) {
    std::string out;
    append_bulk(out, row.metadata, "{}", row.action);
    CHECK(out == row.line + "\n{}\n");
  }
}

TEST_CASE("bulk: a response") {
  const std::vector<BulkStatus> items = read_bulk_items(
      R"({"items":[{"index":{"status":201}},{"create":{"status":429}},
          {"index":{"status":400,"error":{"type":"t","reason":"outer","caused_by":{"reason":"inner"}}}}]})");
  REQUIRE(items.size() == 3);
  CHECK(items[0].succeeded());
  CHECK(items[1].transient());
  CHECK(!items[2].transient());
  CHECK(items[2].type + ' ' + items[2].reason == "t outer: inner");
  for (const char* text : {"<html>", "{}", R"({"items":[1]})", R"({"items":[{"index":{}}]})"})
    CHECK_THROWS_AS((void)read_bulk_items(text), std::invalid_argument);
  CHECK(read_bulk_refusal(405, R"({"error":"no such method"})").reason == "no such method");
  CHECK(read_bulk_refusal(502, "<html>").reason.empty());
}

}  // namespace
}  // namespace sluice
