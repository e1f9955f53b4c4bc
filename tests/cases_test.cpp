// Runs the one-document cases of tests/cases, and those that the manual shows.
#include <doctest/doctest.h>

#include <algorithm>
#include <sluice/sluice.hpp>
#include <sstream>

#include "support/files.hpp"

namespace {

using Json = nlohmann::ordered_json;
using namespace sluice;
using namespace sluice::test;

/// An error's reason and those of its causes.
std::string reasons(const Json& error) {
  const std::string reason = error.at("reason").is_string() ? error.at("reason").get<std::string>() : "";
  return error.contains("caused_by") ? reason + " <- " + reasons(error.at("caused_by")) : reason;
}

void check_contains(const std::string& text, const Json& part) {
  CAPTURE(text);
  CAPTURE(part);
  CHECK(text.contains(part.get<std::string>()));
}

/// A build without an optional library cannot run the cases that need it.
bool names_build_option(std::string_view message) {
  constexpr std::array built{SLUICE_WITH_ICU, SLUICE_WITH_MAXMINDDB, SLUICE_WITH_OPENSSL,
                             SLUICE_WITH_PSL, SLUICE_WITH_UAP,       SLUICE_WITH_YAML};
  return std::ranges::contains(built, 0) && message.contains("SLUICE_WITH_");
}

Store store_of(View test) {
  Store store(Settings().fix_clock(test["now"] ? test["now"].as_string() : "2025-06-15T12:00:00Z"));
  for (const View::Member other : test["pipelines"]) store.put(other.key, other.value.json());
  store.put("case", test["pipeline"].json());
  return store;
}

void check_outcome(const Outcome& outcome, const Document& result, View expect) {
  CAPTURE(outcome.message());
  if (expect["source"]) {
    CAPTURE(result.json());
    CAPTURE(expect["source"].json());
    CHECK(outcome.ok());
    CHECK((result.root() == expect["source"]));
  } else if (expect["error"]) {
    check_contains(outcome.failed() ? reasons(Json::parse(outcome.failure().json)) : "(no failure)",
                   expect["error"].as_string());
  } else {
    CHECK(expect["dropped"]);
    CHECK(outcome.dropped());
  }
}

/// simulate's entry says the same as the run did.
void check_simulated(const Json& entry, const Outcome& outcome, const Document& result) {
  CAPTURE(entry);
  CHECK(entry.is_null() == outcome.dropped());
  CHECK(entry.contains("error") == outcome.failed());
  if (entry.contains("doc")) CHECK(entry["doc"]["_source"] == Json::parse(result.json()));
}

void check_case(const std::string& text) {
  const Document parsed = Document::from_json(text);
  const View test = parsed.root();
  CAPTURE(test["name"] ? test["name"].as_string() : text);
  try {
    const Store store = store_of(test);
    CHECK_FALSE(test["expect"]["rejected"]);
    if (test["expect"]["rejected"]) return;

    Document document = Document::from_json(test["doc"].json());
    const Outcome outcome =
        store.pipeline("case").run(document.set_metadata({.index = "_index", .id = "_id"}));
    if (names_build_option(outcome.failure().json)) return;
    check_outcome(outcome, document, test["expect"]);

    const std::string request = R"({"docs":[{"_source":)" + std::string(test["doc"].json()) + "}]}";
    check_simulated(Json::parse(simulate_text(request, {.store = store, .id = "case"}))["docs"][0], outcome,
                    document);
  } catch (const DefinitionError& refusal) {
    if (names_build_option(refusal.what())) return;
    check_contains(refusal.what(),
                   test["expect"]["rejected"] ? test["expect"]["rejected"].as_string() : "(no refusal)");
  }
}

}  // namespace

TEST_CASE("cases") {
  for (const std::string& file : files_under(source_path("tests/cases"), ".ndjson")) {
    SUBCASE(file.substr(file.rfind('/') + 1).c_str()) {
      std::istringstream lines(read_file(file));
      for (std::string line; std::getline(lines, line);) check_case(line);
    }
  }
}

TEST_CASE("the manual's cases") {
  constexpr std::string_view fence = "```json case\n";
  for (const std::string& file : files_under(source_path("docs"), ".md")) {
    CAPTURE(file);
    const std::string page = read_file(file);
    for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
      at += fence.size();
      check_case(page.substr(at, page.find("\n```", at) - at));
    }
  }
}
