#include "workload.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <fstream>
#include <iterator>

namespace sluice::bench {
namespace {

std::string text_of(const std::filesystem::path& file) {
  std::ifstream stream(file);
  return {std::istreambuf_iterator<char>(stream), {}};
}

Store load_store(const std::filesystem::path& folder) {
  Settings settings;
  settings.geoip_directory = geoip_directory();
  settings.enrich_tables["words"] = {.match_field = "word", .rows = text_of(folder / "words.ndjson")};
  Store store(settings);
  store.put_all(split_definitions(text_of(folder / "pipelines.json")));
  return store;
}

}  // namespace

std::string geoip_directory() {
  const char* directory = std::getenv("SLUICE_GEOIP");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return directory != nullptr ? directory : "";
}

Workload::Workload(const std::string& workload_name)
    : name(workload_name),
      folder(std::filesystem::path(SLUICE_WORKLOADS) / workload_name),
      store(load_store(folder)),
      pipeline(store.pipeline(workload_name)) {
  std::ifstream lines(folder / "documents.ndjson");
  for (std::string line; std::getline(lines, line);) documents.push_back(line);
}

std::vector<std::string> Workload::names() {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(SLUICE_WORKLOADS))
    found.push_back(entry.path().filename());
  std::ranges::sort(found);
  return found;
}

void Workload::enlarge() {
  std::string fields;
  for (int field = 0; field < 200; ++field)
    fields += std::format(R"("extra_{0}":"the value of field {0}",)", field);
  for (std::string& document : documents) document.insert(1, fields);
}

}  // namespace sluice::bench
