#include <doctest/doctest.h>

#include <sluice/pipeline.hpp>
#include <sluice/store.hpp>
#include <string>

namespace sluice {
namespace {

std::string set_to(const std::string& text) {
  return R"({"processors":[{"set":{"field":"out","value":")" + text + R"("}}]})";
}

std::string nested_sections(std::size_t depth) {
  std::string text;
  for (std::size_t level = 0; level < 2 * depth; ++level) text += level < depth ? "{{#list}}" : "{{/list}}";
  return text;
}

Outcome render(const std::string& text, std::size_t output_limit) {
  Document document = Document::from_json(R"({"word":"0123456789","list":[1,2,3,4,5,6,7,8,9]})");
  return Pipeline::parse(set_to(text), {.limits = {.template_output = output_limit}}).run(document);
}

}  // namespace

TEST_CASE("a template may reach its output limit, but not pass it") {
  struct Case {
    std::string text;
    std::size_t size;
  };
  for (const Case& c : {Case{"{{{word}}}", 10},
                        {"{{word}}!", 11},
                        {"{{#list}}ab{{/list}}", 18},
                        {"{{#join}}list{{/join}}", 17},
                        {"{{#url}}/{{/url}}", 3}}) {
    CAPTURE(c.text);
    CHECK(render(c.text, c.size).ok());
    CHECK(render(c.text, c.size - 1).message() == "Mustache script result size limit exceeded");
  }
}

TEST_CASE("sections that write nothing are bounded too") {
  CHECK(render(nested_sections(3), 1000).ok());
  CHECK(render(nested_sections(30), 1000).failure().type == "size_limit_exceeded_exception");
  CHECK_NOTHROW(static_cast<void>(Pipeline::parse(set_to(nested_sections(Limits().definition_nesting)))));
  CHECK_THROWS_AS(
      static_cast<void>(Pipeline::parse(set_to(nested_sections(Limits().definition_nesting + 1)))),
      DefinitionError);
}

TEST_CASE("only an escaped copy of free text draws a warning") {
  const auto warnings = [](const std::string& text) { return Store().inspect({"p", set_to(text)}); };
  REQUIRE(warnings("{{ message }}").size() == 1);
  CHECK(warnings("{{ message }}").front().rule == "escaped-template");
  for (const char* quiet : {"{{{message}}}", "{{source.ip}}", "message", R"({'said': \"{{message}}\"})"})
    CHECK(warnings(quiet).empty());
}

}  // namespace sluice
