#include <doctest/doctest.h>

#include <sluice/sluice.hpp>

using namespace sluice;

namespace {

class Greet {
 public:
  explicit Greet(ProcessorOptions& options)
      : text_(options.required<TextTemplate>("text")), times_(options.get_or("times", 1)) {
    if (times_ < 1) options.refuse("times", "must be positive");
  }
  void operator()(Document& document) const {
    document.set("greeting", text_.render(document)).set("times", times_);
  }

 private:
  TextTemplate text_;
  int times_;
};

Settings with_processors() {
  Settings settings;
  settings.processors["greet"] = ProcessorFactory::of<Greet>();
  settings.processors["discard"] = [](Document&) { return Action::drop(); };
  settings.processors["decline"] = [](Document&) { return Action::fail("declined"); };
  settings.processors["throw"] = [](Document&) { throw std::runtime_error("thrown"); };
  settings.processors["inference"] = [](Document& document) { document.set("score", 0.5); };
  settings.processors["copies"] = [](ProcessorOptions& options) {
    return [count = options.required<int>("count")](Document&) {
      return Action::emit(static_cast<std::size_t>(count),
                          [](Document& copy, std::size_t index) { copy.set("copy.n", index); });
    };
  };
  settings.limits.emitted_documents = 4;
  return settings;
}

/// Each resulting document, failure or drop, in order.
std::string results(const std::string& processors, const std::string& input) {
  Store store(with_processors());
  store.put(
      "twice",
      R"({"processors":[{"copies":{"count":2}},{"set":{"field":"in","value":"{{_ingest.pipeline}}"}}]})");
  Document document = Document::from_json(input);
  std::string all;
  try {
    store.parse(R"({"processors":[)" + processors + "]}")
        .run(document, [&all](const Document& result, const Outcome& outcome) {
          all += outcome.ok()        ? std::string(result.json())
                 : outcome.dropped() ? "(dropped)"
                                     : '(' + outcome.message() + ')';
        });
  } catch (const DefinitionError& error) {
    return error.what();
  }
  return all;
}

}  // namespace

TEST_CASE("a host's processor works as a built-in one does") {
  struct Case {
    std::string processors, input, results;
  };
  const Case cases[] = {
      {R"({"greet":{"text":"hi {{a}}"}})", R"({"a":1})", R"({"a":1,"greeting":"hi 1","times":1})"},
      {R"({"greet":{"text":"hi","if":"false"}})", "{}", "{}"},
      {R"({"inference":{}})", "{}", R"({"score":0.5})"},
      {R"({"discard":{}})", "{}", "(dropped)"},
      {R"({"decline":{}})", "{}", "(declined)"},
      {R"({"throw":{}})", "{}", "(thrown)"},
      {R"({"throw":{"on_failure":[{"set":{"field":"e","value":"{{_ingest.on_failure_message}}"}}]}})", "{}",
       R"({"e":"thrown"})"},
      {R"({"greet":{}})", "{}", "processors[0].greet: [text] required property is missing"},
      {R"({"greet":{"text":"","times":0}})", "{}", "processors[0].greet.times: [times] must be positive"},
      {R"({"gret":{}})", "{}",
       "processors[0].gret: No processor type exists with name [gret]; did you mean [greet]?"},
      {R"({"discard":{"a":1}})", "{}",
       "processors[0].discard.a: processor [discard] doesn't support one or more provided configuration "
       "parameters [a]"},
      {R"({"copies":{"count":0}})", "{}", "(dropped)"},
      {R"({"copies":{"count":2}})", R"({"copy":{}})", R"({"copy":{"n":0}}{"copy":{"n":1}})"},
      {R"({"copies":{"count":3}},{"drop":{"if":"ctx.copy.n == 0"}},{"decline":{"if":"ctx.copy.n == 1"}})",
       "{}", R"((dropped)(declined){"copy":{"n":2}})"},
      {R"({"pipeline":{"name":"twice"}},{"rename":{"field":"copy.n","target_field":"n"}},{"remove":{"field":"copy"}})",
       "{}", R"({"in":"twice","n":0}{"in":"twice","n":1})"},
      {R"({"copies":{"count":5}})", "{}",
       "(one input cannot become more than [4] documents (limit emitted_documents))"},
      {R"({"foreach":{"field":"a","processor":{"copies":{"count":2}}}})", R"({"a":[1]})",
       "(a processor inside foreach cannot emit documents)"},
      {R"({"explode":{"field":"a"}},{"explode":{"field":"a","target_field":"b"}})",
       R"({"a":[[1,2],[],[{}]]})", R"({"b":1}{"b":2}{}{"b":{}})"},
      {R"({"explode":{"field":"a"}})", R"({"a":1})", "(field [a] is not a list, cannot explode it)"},
      {R"({"explode":{"field":"a","ignore_missing":true}})", "{}", "{}"},
  };
  for (const Case& c : cases) CHECK(results(c.processors, c.input) == c.results);
}

TEST_CASE("several documents need a sink") {
  const auto pipeline = Pipeline::parse(R"({"processors":[{"explode":{"field":"a"}}]})");
  nlohmann::json one = {{"a", {1}}};
  CHECK(pipeline.run(one).ok());
  CHECK(one["a"] == 1);

  nlohmann::json two = {{"a", {1, 2}}};
  CHECK(pipeline.run(two).message() ==
        "the pipeline makes several documents of this one, so it must be run with a sink");
  CHECK(two["a"].size() == 2);
  CHECK(simulate({{"pipeline", {{"processors", {{{"explode", {{"field", "a"}}}}}}}},
                  {"docs", {{{"_source", two}}}}})["docs"]
            .size() == 2);
}
