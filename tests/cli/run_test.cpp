#include <doctest/doctest.h>

#include "cli/run_folder.hpp"

namespace sluice::test {
namespace {

TEST_CASE("run: input and output forms") {
  struct Case {
    std::string command, output;
  };
  const Case cases[] = {
      {"printf '1\\r\\n\\ndrop\\n2' | sluice run --pipeline number.json", "{\"n\":1}\n{\"n\":2}\n"},
      {"echo x | sluice run --pipeline copy.json a.json - a.json",
       "{\"a\":1}\n{\"message\":\"x\"}\n{\"a\":1}\n"},
      {"sluice run --pipeline copy.json --format ndjson < a.json", "{\"a\":1}\n"},
      {"echo {} | sluice run --pipeline copy.json --format lines", "{\"message\":\"{}\"}\n"},
      {"printf 'caf\\351' | sluice run --pipeline copy.json --encoding latin1", "{\"message\":\"café\"}\n"},
      {"printf 'a\\n b\\nc' | sluice run --pipeline copy.json --multiline '^\\S' --limit 1",
       "{\"message\":\"a\\n b\"}\n"},
      {"yes 1 2>/dev/null | sluice run --pipeline number.json --limit 2", "{\"n\":1}\n{\"n\":1}\n"},
      {R"(echo '{"a":[1,{}],"b":"\",{"}' | sluice run --pipeline copy.json --format json --pretty)",
       "{\n  \"a\": [\n    1,\n    {}\n  ],\n  \"b\": \"\\\",{\"\n}\n"},
      {"sluice run --pipeline copy.json a.json --bulk --index logs",
       "{\"create\":{\"_index\":\"logs\"}}\n{\"a\":1}\n"},
      {"sluice run --pipeline route.json a.json --bulk --index logs",
       "{\"index\":{\"_index\":\"logs-1\",\"_id\":\"1\"}}\n{\"a\":1}\n"},
  };
  const RunFolder folder;
  folder.write("a.json", "[\n  {\n    \"a\": 1\n  }\n]\n");
  folder.write("route.json", R"({"processors":[{"set":{"field":"_index","value":"{{_index}}-{{a}}"}},
                                                {"set":{"field":"_id","value":"{{a}}"}}]})");
  for (const Case& row : cases) {
    CAPTURE(row.command);
    const auto [status, output, errors] = folder.shell(row.command);
    CHECK(output == row.output);
    CHECK(errors == "");
    CHECK(status == 0);
  }
}

TEST_CASE("run: a failure is one JSON line, and the rest goes on") {
  const RunFolder folder;
  folder.write("in.log", "1\nx\n\xFF\ndrop\n2\n");
  const auto [status, output, errors] =
      folder.shell("sluice run --pipeline number.json in.log --now 2026-01-02T03:04:05.678Z");
  CHECK(status == 1);
  CHECK(column(output, "n") == "1 2");
  CHECK(column(errors, "original_base64") == R"(null "/w==")");
  CHECK(json_lines(errors).at(0) == nlohmann::json::parse(R"({"version":1,"time":"2026-01-02T03:04:05.678Z",
      "file":"in.log","line":2,"reason":"unable to convert [x] to long","type":"illegal_argument_exception",
      "processor":"convert","tag":"digits","pipeline":"number","place":"processors[1].convert",
      "format":"lines","original":"x"})"));

  nlohmann::json summary =
      json_lines(folder.shell("sluice run --pipeline number.json in.log --summary").errors).back();
  summary.erase("seconds");
  CHECK(summary.dump() == R"({"dropped":1,"failed":2,"written":2})");
}

TEST_CASE("run: threads keep the order of results and of failures") {
  const RunFolder folder;
  const std::string run =
      "seq 60000 | sed 's/7$/&x/' | sluice run --pipeline number.json --now 2026-01-01 --threads ";
  const ScratchFolder::Finished one = folder.shell(run + "1");
  const ScratchFolder::Finished many = folder.shell(run + "5");
  CHECK(std::ranges::count(one.output, '\n') == 54000);
  CHECK(std::ranges::count(one.errors, '\n') == 6000);
  CHECK((one.output == many.output));
  CHECK((one.errors == many.errors));
}

TEST_CASE("run: a result does not wait for more input") {
  const RunFolder folder;
  for (const std::string options : {"--threads 1", "--threads 3", "--multiline ."}) {
    CAPTURE(options);
    // The input ends only once a result has come out.
    const std::string command =
        "rm -f out; mkfifo out; exec 3>&1; (echo 1; head -n 1 out >&3; true) | timeout 30 sluice run "
        "--pipeline number.json ";
    const ScratchFolder::Finished finished = folder.shell(command + options + " > out");
    CHECK(finished.output == "{\"n\":1}\n");
    CHECK(finished.status == 0);
  }
}

TEST_CASE("run: --profile adds up all threads") {
  const ScratchFolder::Finished finished =
      RunFolder().shell("seq 98765 | sluice run --pipeline number.json --profile --threads 3 | tail -n 1");
  CHECK(finished.output == "{\"n\":98765}\n");
  CHECK(has(finished.errors, "convert"));
  CHECK(has(finished.errors, "98765"));
}

TEST_CASE("run: refusals name their cause") {
  struct Case {
    std::string arguments, message;
  };
  const Case cases[] = {
      {"in.log missing.log", "cannot open missing.log"},
      {".", "is a folder"},
      {"< copy.json", "--format"},
      {"wide.log", "--encoding UTF-16"},
      {"in.log --encoding klingon", "unknown encoding [klingon]"},
      {"in.log --multiline '('", "bad multiline pattern"},
      {"copy.json --multiline x", "--format lines"},
      {"in.log --bulk --pretty", "--pretty"},
      {"in.log --dead-letters ./in.log", "both read and written"},
      {"in.log >> in.log", "both read and written"},
      {"in.log > /dev/full", "No space left"},
      {"in.log >&-", "closed"},
  };
  const RunFolder folder;
  folder.write("in.log", "1\n");
  folder.write("wide.log", std::string("\xFF\xFEx\0", 4));
  for (const Case& row : cases) {
    const ScratchFolder::Finished finished = folder.shell("sluice run --pipeline copy.json " + row.arguments);
    CAPTURE(row.arguments);
    CAPTURE(finished.errors);
    CHECK(finished.status == 2);
    CHECK(finished.output == "");
    CHECK(has(finished.errors, row.message));
  }
  CHECK(has(folder.shell("yes | sluice run --pipeline copy.json | true").errors, "cannot write the output"));
}

TEST_CASE("run: dead letters are appended, and shown if the file cannot take them") {
  const RunFolder folder;
  folder.write("failed", "{\"torn");
  const ScratchFolder::Finished kept =
      folder.shell("echo x | sluice run --pipeline number.json --dead-letters failed");
  CHECK(kept.status == 1);
  CHECK(column(kept.errors, "failed") == "1");
  CHECK(column(folder.read("failed").substr(7), "original") == R"("x")");

  const ScratchFolder::Finished full =
      folder.shell("echo x | sluice run --pipeline number.json --dead-letters /dev/full");
  CHECK(full.status == 2);
  CHECK(has(full.errors, R"("original":"x")"));
  CHECK(has(full.errors, "cannot write /dev/full"));
}

}  // namespace
}  // namespace sluice::test
