// Times every workload through every way in, on small and large documents: WORKLOAD/WAY/SIZE.
#include <benchmark/benchmark.h>

#include <array>
#include <format>
#include <ranges>
#include <stdexcept>

#include "program.hpp"
#include "sluice/sluice.hpp"

namespace sluice::bench {
namespace {

/// One iteration is one document, and the next takes another. A few run first, since a pattern is compiled on
/// first use.
template <class Input, class Run>
void cycle(benchmark::State& state, const std::vector<Input>& inputs, const Run& run) {
  std::size_t next = 0;
  for (; next < inputs.size() / 20; ++next) run(inputs[next]);
  while (state.KeepRunning()) {
    run(inputs[next]);
    next = (next + 1) % inputs.size();
  }
}

void require_success(const Outcome& outcome) {
  if (outcome.failed()) throw std::runtime_error(std::string(outcome.message()));
}

void through_document(benchmark::State& state, const Workload& workload) {
  Document document;
  cycle(state, workload.documents, [&](const std::string& text) {
    require_success(workload.pipeline.run(document.fill_json(text)));
    benchmark::DoNotOptimize(document.json());
  });
}

/// Includes a copy of the input, since the run replaces it.
void through_nlohmann(benchmark::State& state, const Workload& workload) {
  std::vector<nlohmann::json> inputs;
  inputs.reserve(workload.documents.size());
  for (const std::string& text : workload.documents) inputs.push_back(nlohmann::json::parse(text));
  cycle(state, inputs, [&](nlohmann::json document) { require_success(workload.pipeline.run(document)); });
}

void through_simulate(benchmark::State& state, const Workload& workload) {
  const std::string request =
      std::format(R"({{"docs":[{{"_source":{}}}]}})",
                  workload.documents | std::views::join_with(std::string_view(R"(},{"_source":)")) |
                      std::ranges::to<std::string>());
  const SimulateOptions options{.store = workload.store, .id = workload.name};
  while (state.KeepRunningBatch(std::ssize(workload.documents)))
    benchmark::DoNotOptimize(simulate_text(request, options));
}

void through_program(benchmark::State& state, const Workload& workload) {
  constexpr int copies = 10;
  const Program program(workload, workload.documents, copies);
  while (state.KeepRunningBatch(copies * static_cast<benchmark::IterationCount>(workload.documents.size())))
    benchmark::DoNotOptimize(program.seconds({"run", "--threads", "1"}));
}

struct Way {
  std::string_view name;
  void (*time)(benchmark::State&, const Workload&);
};

constexpr std::array ways{Way{"document", through_document}, Way{"nlohmann", through_nlohmann},
                          Way{"simulate", through_simulate}, Way{"program", through_program}};

void time_workload(benchmark::State& state, const std::string& name, Way way, bool large) try {
  if ((name == "geoip" || name == "ip_location") && geoip_directory().empty())
    throw std::runtime_error("set SLUICE_GEOIP to a folder of GeoLite2 databases");
  Workload workload(name);
  if (large) workload.enlarge();
  way.time(state, workload);
} catch (const std::exception& error) {
  state.SkipWithError(error.what());
}

}  // namespace
}  // namespace sluice::bench

int main(int argc, char** argv) {
  using namespace sluice::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  for (const std::string& name : Workload::names()) {
    for (const Way& way : ways) {
      for (const bool large : {false, true}) {
        const std::string title = std::format("{}/{}/{}", name, way.name, large ? "large" : "small");
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
        benchmark::RegisterBenchmark(title.c_str(), time_workload, name, way, large)->UseRealTime();
      }
    }
  }
  benchmark::RunSpecifiedBenchmarks();
}
