#include "sluice/definition_files.hpp"

#include <doctest/doctest.h>
#include <format>

#include "sluice/check.hpp"
#include "support/files.hpp"

using namespace sluice;

namespace {

bool lacks_yaml() {
  DefinitionFiles files;
  files.add_text("p.yml", "processors: []");
  return !files.problems().empty() && files.problems().front().problem.message.contains("needs a build");
}

struct Case {
  std::string name, text, expected;

  [[nodiscard]] bool can_run() const { return !name.ends_with(".yml") || !lacks_yaml(); }
  [[nodiscard]] DefinitionFiles files() const {
    DefinitionFiles files;
    files.add_text(name, text);
    return files;
  }
};

}  // namespace

TEST_CASE("definitions are read in each form that people have") {
  const std::string empty = R"({"processors":[]})";
  const Case cases[] = {
      {"dir/a.b.json", "\uFEFF// one\r\n{/* two */ \"processors\": []} # three", "a.b=" + empty},
      {"all.json", R"({"a":)" + empty + R"(, "processors":)" + empty + "}",
       "a=" + empty + "processors=" + empty},
      {"none.json", "{}", ""},
      {"p.json", R"({"a":"{{ IngestPipeline "x" }}","b":"{{IngestPipeline \"y\"}} // {{z}}"})",
       R"(p={"a":"x","b":"y // {{z}}"})"},
      {"paste",
       "# note\nPUT /_ingest/pipeline/a?pretty\n{\"s\": \"\"\"\r\n \\d \"q\"\"\"\"}\n\nGET _ingest/pipeline\n"
       "POST _ingest/pipeline/a/_simulate\n{\"docs\":[]}\nput _ingest/pipeline/b {}",
       R"(a={"s":"\n \\d \"q\""}b={})"},
      {"paste", "PUT _ingest/pipeline/a\n{}\nPUT _ingest/pipeline/a\n" + empty, "a=" + empty},
      {"p.yml",
       "\uFEFF---\r\nprocessors:\r\n- pipeline:\r\n    name: '{{ IngestPipeline \"x\" }}'\r\n---\r\n",
       R"(p={"processors":[{"pipeline":{"name":"x"}}]})"},
      {"p.yml", "{a: {processors: []}}", "a=" + empty},
  };
  for (const Case& c : cases) {
    if (!c.can_run()) continue;
    CAPTURE(c.text);
    const DefinitionFiles files = c.files();
    std::string found;
    for (const Definition& definition : files.definitions()) found += definition.id + '=' + definition.json;
    CHECK(found == c.expected);
    CHECK(files.problems().empty());
  }
}

TEST_CASE("a problem is found at its line and column") {
  const std::string script = "processors:\n- script:\n    source: ";
  const Case cases[] = {
      {"p.json", "{\"processors\": [\r\n /* é */ {\"sett\": {}}]}", "2:11"},
      {"p.json", R"({"processors":[{"script":"ctx.a = \"\u00e9\ud83d\ude00\";\n\tzz"}]})", "1:62"},
      {"p.json",
       R"({"processors":[{"pipeline":{"name":"{{ IngestPipeline "p2" }}","x.y":1,"ignore_missing_pipeline":true}}]})",
       "1:64"},
      {"p.json", "{\"a\":{\"processors\":[]},\n \"b\":{\"processors\":[{\"drop\":{\"x\":1}}]}}", "2:30"},
      {"p.json", "{\"😀\":1,\n  \"b\": tru}", "2:8"},
      {"p.json", "{\"a\": \"x\n\"}", "1:7"},
      {"p.json", "{\"a\": 1 /* x", "1:9"},
      {"p.json", "{\n\"a\": \"\xE9\"}", "2:7"},
      {"p.json", std::string(300, '['), "1:202"},
      {"paste",
       "PUT _ingest/pipeline/a\n{\"processors\":[{\"script\":\"\"\"\n  ctx.a = \"\\\\\" + zz\"\"\"}]}",
       "3:18"},
      {"p.yml", script + "|- # note\n      ctx.a = 1;\n\n      ctx.b = zz;", "6:15"},
      {"p.yml", script + ">\n      ctx.a =\n      zz", "5:7"},
      {"p.yml", script + "&s 'ctx.a = ''b'' + zz'", "3:33"},
      {"p.yml", script + "\"ctx.a = \\\"b\\\" +\\\n      \\ zz\"", "4:9"},
      {"p.yml", "a: 1\nb: [1\nc: 2", "3:2"},
      {"p.yml", "a: 1\na: 2", "2:1"},
      {"p.yml", "a: {{b}}", "1:5"},
      {"p.yml", "a: &x [*x]", "1:8"},
      {"p.yml", "a: 1\n---\nb: 2", "3:1"},
  };
  for (const Case& c : cases) {
    if (!c.can_run()) continue;
    CAPTURE(c.text);
    const FileProblem found = check(c.files()).at(0);
    CHECK(std::to_string(found.line) + ':' + std::to_string(found.column) == c.expected);
  }
}

TEST_CASE("YAML becomes JSON by the core schema of 1.2") {
  if (lacks_yaml()) return;
  const std::pair<const char*, const char*> cases[] = {
      {"", "null"},
      {"[yes, No, on, True, FALSE, ~, Null, '1', 2020-01-01, 1_000, 1:30, 1.2.3, -, .]",
       R"(["yes","No","on",true,false,null,null,"1","2020-01-01","1_000","1:30","1.2.3","-","."])"},
      {"[+1, 007, -.5, 5., 1e3, 0x1F, 0o17, !!str 1, !!float 1]", R"([1,7,-0.5,5.0,1e3,31,15,"1",1.0])"},
      {"[123456789012345678901234567890, 0x10000000000000000]",
       "[123456789012345678901234567890,18446744073709551616]"},
      {"{1: a, true: b, c: }", R"({"1":"a","true":"b","c":null})"},
      {"[&a {x: 1, y: 1}, &b {y: 2, z: 2}, {<<: [*a, *b], x: 3}]",
       R"([{"x":1,"y":1},{"y":2,"z":2},{"y":1,"z":2,"x":3}])"},
  };
  for (const auto& [yaml, json] : cases) CHECK(yaml_to_json(yaml) == json);

  std::string laughs = "- &a [x, x]\n";
  for (char name = 'b'; name <= 'z'; ++name) {
    const std::string alias{'*', static_cast<char>(name - 1)};
    laughs += std::format("- &{0} [{1}, {1}, {1}]\n", name, alias);
  }
  for (const std::string& refused :
       {laughs, std::string(5000, '['), std::string(".inf"), std::string("!a b"), std::string("<<: 1")})
    CHECK_THROWS_AS(static_cast<void>(yaml_to_json(refused, "f", {.definition_size = 10'000})),
                    DefinitionFileError);
}

TEST_CASE("a folder gives its definitions, and a later path replaces them") {
  const test::ScratchFolder folder;
  const std::string empty = R"({"processors":[]})";
  for (const char* name : {"in/b.json", "in/a.JSON", "in/.hidden.json", "in/notes.txt"})
    folder.write(name, empty);
  DefinitionFiles files;
  CHECK(files.add(folder.path() + "/in") == std::vector<std::string>{"a", "b"});
  files.add(folder.write("b.json", R"({"processors":[{}, 1]})"));
  Store store;
  CHECK_THROWS_WITH_AS(files.put_into(store), doctest::Contains("/b.json:1:20: error: "), DefinitionError);

  folder.write("in/c.json", R"({"a":)" + empty + "}");
  files.add(folder.path() + "/in");
  files.add(folder.path() + "/absent");
  CHECK(files.problems().at(0).problem.message.starts_with("pipeline [a] is also defined in"));
  CHECK(files.problems().at(1).describe().ends_with(
      "absent: error: cannot read it: No such file or directory"));
}
