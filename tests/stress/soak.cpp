// sluice_soak [MILLIONS]: runs varied documents, a third of them failing, through one reused Document, and
// fails unless resident memory stays flat after the first million. Every cache gets ever new keys.
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <limits>
#include <random>
#include <sluice/pipeline.hpp>

namespace {

using namespace sluice;

constexpr std::string_view definition = R"json({"processors": [
  {"grok": {"field": "message", "patterns": ["^%{IP:ip} %{NOTSPACE:at} %{NOTSPACE:url} %{NUMBER:size:long}$"]}},
  {"set": {"field": "by_user.{{user}}", "value": "{{ip}}"}},
  {"date": {"field": "at", "formats": ["yyyy-MM-dd'T'HH:mm:ss"], "timezone": "{{zone}}", "locale": "{{locale}}"}},
  {"date_index_name": {"if": "ctx.kind == 0", "field": "@timestamp", "date_formats": ["ISO8601"], "date_rounding": "d", "index_name_format": "yyyy'{{user}}'"}},
  {"uri_parts": {"if": "ctx.kind == 1", "field": "url"}},
  {"user_agent": {"if": "ctx.kind == 2", "field": "agent"}},
  {"kv": {"if": "ctx.kind == 3", "field": "pairs", "field_split": "&", "value_split": "="}},
  {"network_direction": {"if": "ctx.kind == 4", "source_ip": "ip", "destination_ip": "ip", "internal_networks": ["{{ip}}/24"]}},
  {"script": {"if": "ctx.kind == 5", "source": "ctx.r = DateTimeFormatter.ofPattern(\"yyyy'\" + ctx.user + \"'\").format(ZonedDateTime.parse(ctx['@timestamp'])) + /\\d/.matcher(ctx.user).replaceAll('#')"}},
  {"foreach": {"field": "tags", "processor": {"uppercase": {"field": "_ingest._value"}}}},
  {"json": {"field": "inner"}},
  {"script": {"source": "ctx.ratio = ctx.size / ctx.parts"}}
]})json";

constexpr std::array zones{"UTC", "Europe/Paris", "America/Sao_Paulo", "Asia/Kathmandu", "Australia/Sydney"};

enum class Fault { none, grok, zone, locale, inner_json, script, syntax };

class Documents {
 public:
  std::string next(Fault fault) {
    const std::string user = "u" + number(1'000'000'000);
    const std::string offset =
        "+0" + number(10) + ":" + number(6) + number(10) + ":" + number(6) + number(10);
    const std::string zone = below(2) == 0 ? offset : zones[below(zones.size())];
    std::string json = R"({"message":"10.)" + number(256) + "." + number(256) + "." + number(256) + " 20" +
                       number(4) + number(10) + "-0" + std::to_string(1 + below(9)) + "-11T10:00:00 /" +
                       user + "?q=1 " + (fault == Fault::grok ? user : number(100'000));
    json += R"(","user":")" + user + R"(","zone":")" + (fault == Fault::zone ? "Asia/" + user : zone);
    json += R"(","locale":")" + (fault == Fault::locale ? "x" + user : "en") + R"(","kind":)" + number(12);
    json += R"(,"agent":"Mozilla/5.0 Firefox/)" + number(1'000'000) + R"(.0","pairs":")" + user + "=1&b=2";
    json += R"(","inner":")" + std::string(fault == Fault::inner_json ? "[1," : "[1]") + R"(","tags":[)";
    for (std::size_t left = below(100'000) == 0 ? 100'000 : below(4); left > 0; --left) json += R"("tag",)";
    json += R"("last"],")" + user + R"(_own":1,"parts":)" + (fault == Fault::script ? "0" : "3");
    return fault == Fault::syntax ? json : json + "}";
  }

  std::size_t below(std::size_t bound) { return random_() % bound; }

 private:
  std::string number(std::size_t bound) { return std::to_string(below(bound)); }

  std::mt19937_64 random_{1};
};

long resident_kilobytes() {
  long size = 0;
  long resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * sysconf(_SC_PAGESIZE) / 1024;
}

}  // namespace

int main(int count, char** arguments) {
  constexpr int million = 1'000'000;
  constexpr long allowed_growth = 1024;
  const int millions = count > 1 ? std::stoi(arguments[1]) : 20;
  // Left to adapt this, glibc keeps freed large blocks, which would count as growth.
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);
  const Pipeline pipeline = Pipeline::parse(definition);
  Documents documents;
  Document document;
  long first = 0;
  long most = 0;
  for (int round = 1; round <= millions; ++round) {
    int failed = 0;
    // The least of several looks, since a large document raises the figure until the next ones have come.
    long resident = std::numeric_limits<long>::max();
    for (int index = 0; index < million; ++index) {
      const auto fault = static_cast<Fault>(index % 3 == 0 ? 1 + documents.below(6) : 0);
      const Outcome outcome = pipeline.run(document.fill_json(documents.next(fault)));
      if (index % 50'000 == 0 && index > million / 2) resident = std::min(resident, resident_kilobytes());
      failed += outcome.failed() ? 1 : 0;
      if (outcome.failed() == (fault != Fault::none) && !document.json().empty()) continue;
      std::cout << "unexpected outcome: " << outcome.message() << '\n' << document.original() << '\n';
      return 1;
    }
    if (round == 1) first = resident;
    most = std::max(most, resident);
    std::cout << round << " million: " << failed << " failed, " << resident << " KB resident" << '\n'
              << std::flush;
  }
  std::cout << "growth after the first million: " << most - first << " KB\n";
  return most - first <= allowed_growth ? 0 : 1;
}
