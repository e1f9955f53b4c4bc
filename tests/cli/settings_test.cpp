#include <doctest/doctest.h>

#include "support/files.hpp"

TEST_CASE("the common arguments give a pipeline its settings") {
  const sluice::test::ScratchFolder folder;
  folder.write("users.ndjson", "\uFEFF{\"id\":\"7\",\"name\":\"Ann\",\"age\":3}\r\n");
  folder.write("nets.ndjson", "[\n{\n\"net\": \"7.0.0.0/8\"\n}\n]");
  folder.write("bad.painless", "ctx.a = 1;\nctx.b = zz");
  folder.write("mark.painless", "ctx.marked = true");
  folder.write("patterns", "SEVEN 7\n");
  struct Case {
    std::string processor, arguments, expected;
  };
  const std::string enrich = R"("enrich":{"policy_name":"p","field":"message","target_field":"t"})";
  const Case cases[] = {
      {R"("set":{"field":"t","value":"{{_ingest.timestamp}}"})", "--now 2020-01-02T03:04:05Z",
       "2020-01-02T03:04:05"},
      {R"("script":{"id":"mark"})", "--script mark.painless", R"("marked":true)"},
      {R"("script":{"id":"other"})", "--script other=mark.painless", R"("marked":true)"},
      {R"("script":{"id":"bad"})", "--script bad.painless",
       "p.json:1:27: error: in its text, line 2, column 9: "},
      {R"("grok":{"field":"message","patterns":["%{SEVEN:n}"]})", "--grok-patterns patterns", R"("n":"7")"},
      {enrich, "--enrich p:id=users.ndjson", R"("age":3)"},
      {enrich, "--enrich p:id:name=users.ndjson", R"("name":"Ann"})"},
      {R"("set":{"field":"message","value":"7.1.1.1"}},{)" + enrich, "--enrich-range p:net=nets.ndjson",
       "7.0.0.0/8"},
      {enrich, "--enrich p=users.ndjson", "expected POLICY:MATCH_FIELD"},
      {R"("script":"for (int i = 0; i < 99; i++) ctx.i = i")", "--max script_steps=5",
       "maximum number of statements"},
      {R"("drop":{})", "--max steps=5", "there is no limit [steps]"},
      {R"("drop":{})", "--max script_steps=5k", "a whole number"},
      {R"("drop":{})", "--geoip absent", "absent is no folder"},
      {R"("dorp":{})", "", "p.json:1:17: error: "},
  };
  for (const Case& c : cases) {
    folder.write("p.json", R"({"processors":[{)" + c.processor + "}]}");
    const auto run = folder.shell("echo 7 | sluice run --pipeline p.json " + c.arguments);
    const std::string all = run.output + run.errors;
    CHECK_MESSAGE(all.contains(c.expected), c.arguments, ": ", all);
  }
}

TEST_CASE("simulate takes a session pasted from Kibana's console") {
  const sluice::test::ScratchFolder folder;
  folder.write("paste", R"(PUT _ingest/pipeline/a
{"processors": [{"script": """ctx.b = "c" """}]}

POST _ingest/pipeline/a/_simulate?verbose
{"docs": [{"_source": {"quote": """say "hi" """}}]})");
  const std::string answer = folder.shell("sluice simulate --pipelines paste paste").output;
  CHECK(answer.contains("processor_results"));
  CHECK(answer.contains(R"({"quote":"say \"hi\" ","b":"c"})"));
}
