#include <doctest/doctest.h>
#include <malloc.h>

#include <sluice/sluice.hpp>

namespace {

using namespace sluice;

constexpr std::size_t mebibyte = Limits::mebibyte;

std::size_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// A sanitizer brings an allocator of its own, which glibc cannot measure.
bool heap_is_hidden() {
  const std::size_t before = heap_in_use();
  const Document held = Document::from_message(std::string(mebibyte, ' '));
  return heap_in_use() < before + mebibyte;
}

Pipeline pipeline_of(const std::string& step) { return Pipeline::parse(R"({"processors":[)" + step + "]}"); }

std::string script(const std::string& source) { return R"({"script":{"source":")" + source + "\"}}"; }

}  // namespace

TEST_CASE("one huge document pins no memory, in its Document or in the thread") {
  if (heap_is_hidden()) return;
  const std::string steps[] = {
      R"({"split":{"field":"message","separator":"[ =]"}})",
      R"({"gsub":{"field":"message","pattern":"a","replacement":"bb"}})",
      R"({"grok":{"field":"message","patterns":["^(?:\\w|[ =]+\\b)*$"],"ignore_failure":true}})",
      R"({"kv":{"field":"message","field_split":" ","value_split":"="}})",
      R"({"redact":{"field":"message","patterns":["%{WORD:w}="]}})",
      R"({"date":{"field":"message","formats":["y"],"timezone":"{{message}}","ignore_failure":true}})",
      script("ctx.n = / /.split(ctx.message).length + /a/.matcher(ctx.message).replaceAll('b').length()"),
      script("ctx.message = Json.dump(ctx.message)") + R"(,{"json":{"field":"message"}})",
      script(R"(try { new SimpleDateFormat(\"'\" + ctx.message + \"'\") } catch (Exception e) {})"),
      script(R"(try { DateTimeFormatter.ofPattern(\"'\" + ctx.message + \"'\") } catch (Exception e) {})"),
  };
  std::string huge;
  while (huge.size() < 3 * mebibyte) huge += "a=bcdef ";
  huge += "a=b";
  for (const std::string& step : steps) {
    CAPTURE(step);
    const Pipeline pipeline = pipeline_of(step);
    Document document;
    CHECK(pipeline.run(document.fill_message("a=b")).message() == "");
    const std::size_t before = heap_in_use();
    CHECK(pipeline.run(document.fill_message(huge)).message().substr(0, 200) == "");
    CHECK(heap_in_use() > before + huge.size());
    CHECK(pipeline.run(document.fill_message("a=b")).ok());
    CHECK(heap_in_use() < before + 2 * mebibyte);
  }
}

TEST_CASE("one huge JSON document pins no memory, whatever comes next") {
  if (heap_is_hidden()) return;
  const Pipeline pipeline = pipeline_of("");
  Document document;
  const std::size_t before = heap_in_use();
  {
    nlohmann::json huge = {{"a", std::string(4 * mebibyte, '\n')}};
    CHECK(pipeline.run(document.fill_json(huge.dump())).ok());
    CHECK(pipeline.run(huge).ok());
  }
  CHECK(pipeline.run(document.fill_message("no JSON")).ok());
  CHECK(heap_in_use() < before + 2 * mebibyte);
}

TEST_CASE("caches keyed by a document's values are bounded") {
  if (heap_is_hidden()) return;
  const std::string steps[] = {
      R"({"set":{"field":"a.{{message}}","value":1}})",
      R"({"date":{"field":"message","formats":["y"],"timezone":"{{message}}"}})",
      R"({"date":{"field":"message","formats":["y"],"locale":"en-US-{{message}}"}})",
      R"({"date_index_name":{"field":"_ingest.timestamp","date_rounding":"d","index_name_format":"'{{message}}'"}})",
      script(
          R"(DateTimeFormatter.ofPattern(\"'\" + ctx.message + \"'\"); new SimpleDateFormat(\"'\" + ctx.message + \"'\"))"),
      script("ctx.a = ctx.message.toUpperCase(Locale.forLanguageTag(ctx.message)) + "
             "TimeZone.getTimeZone(ctx.message)"),
  };
  for (const std::string& step : steps) {
    CAPTURE(step);
    const Pipeline pipeline = pipeline_of(step);
    Document document;
    std::size_t warm = 0;
    for (int number = 0; number < 6000; ++number) {
      if (number == 2000) warm = heap_in_use();
      pipeline.run(document.fill_message("key" + std::to_string(10'000 + number)));
    }
    CHECK(heap_in_use() < warm + 20'000);
  }
}
