// Measures what docs/performance.md guarantees, and exits with 1 if something does not hold.
// Arguments name the groups to measure; without any, it measures all.
#include <array>
#include <format>
#include <print>
#include <span>
#include <thread>

#include "heap.hpp"
#include "measure.hpp"
#include "program.hpp"
#include "sluice/sluice.hpp"

namespace sluice::bench {
namespace {

/// Takes each of a workload's documents from JSON text, through `run`, to JSON text.
template <class Run>
void pass(const Workload& workload, Document& document, const Run& run) {
  for (const std::string& text : workload.documents) {
    if (run(document.fill_json(text)).failed() || document.json().empty())
      throw std::runtime_error(workload.name + " failed on " + text);
  }
}

void pass(const Workload& workload, Document& document) {
  pass(workload, document, [&](Document& filled) { return workload.pipeline.run(filled); });
}

Figures allocations() {
  Figures figures;
  for (const char* name : {"access-log", "app-events"}) {
    const Workload workload(name);
    const auto count = [&](Document& document) {
      const std::size_t before = heap_use().allocations;
      pass(workload, document);
      return static_cast<double>(heap_use().allocations - before);
    };
    Document document;
    // The first pass also shows that the count works.
    figures.push_back(
        {.name = workload.name + ": allocations to warm up", .value = count(document), .at_least = 1});
    figures.push_back(
        {.name = workload.name + ": allocations once warm", .value = count(document), .at_most = 0});
  }
  return figures;
}

/// Both sides copy the input as a nlohmann::json, since a run replaces it, and free what they make.
Figures nlohmann_path() {
  const Workload workload("access-log");
  std::vector<nlohmann::json> inputs;
  std::vector<nlohmann::json> results;
  for (const std::string& text : workload.documents) {
    inputs.push_back(nlohmann::json::parse(text));
    workload.pipeline.run(results.emplace_back(inputs.back()));
  }
  Document document;
  nlohmann::json copy;
  const double ratio = time_ratio(
      [&] {
        for (const nlohmann::json& input : inputs) workload.pipeline.run(copy = input);
      },
      [&] {
        pass(workload, document);
        for (std::size_t index = 0; index < inputs.size(); ++index) {
          copy = inputs[index];
          copy = results[index];
        }
      });
  return {{.name = "run(nlohmann::json&) over Document and one copy", .value = ratio, .at_most = 1}};
}

Figures store_path() {
  const Workload workload("access-log");
  const Pipeline pipeline = Pipeline::parse(workload.store.get(workload.name).front().json);
  Document document;
  const double ratio = time_ratio(
      [&] {
        pass(workload, document, [&](Document& filled) { return workload.store.run(workload.name, filled); });
      },
      [&] { pass(workload, document, [&](Document& filled) { return pipeline.run(filled); }); }, 200);
  return {{.name = "Store::run over Pipeline::run", .value = ratio, .at_most = 1.05}};
}

Figures threads() {
  constexpr std::size_t passes = 200;
  const Workload workload("access-log");
  const auto library = [&](std::size_t count) {
    std::vector<std::jthread> workers(count);
    for (std::jthread& worker : workers) {
      worker = std::jthread([&] {
        Document document;
        for (std::size_t turn = 0; turn < passes / count; ++turn) pass(workload, document);
      });
    }
  };
  const Program program(workload, workload.documents, passes);
  const auto run = [&](const char* count) { return program.seconds({"run", "--threads", count}); };
  return {{.name = "two threads over one, library",
           .value = time_ratio([&] { library(1); }, [&] { library(2); }, 7),
           .at_least = 1.8},
          {.name = "two threads over one, sluice run",
           .value = time_ratio([&] { run("1"); }, [&] { run("2"); }, 7),
           .at_least = 1.8}};
}

double cold_milliseconds(const Workload& workload) {
  const Program program(workload, {R"({"docs":[{"_source":)" + workload.documents.front() + "}]}"});
  std::array<double, 11> seconds{};
  for (double& each : seconds) each = program.seconds({"simulate"});
  std::ranges::sort(seconds);
  return 1000 * seconds[seconds.size() / 2];
}

Figures cold_start() {
  return {{.name = "cold sluice simulate, access-log, ms",
           .value = cold_milliseconds(Workload("access-log")),
           .at_most = 10},
          {.name = "cold sluice simulate, long-pipeline, ms",
           .value = cold_milliseconds(Workload("long-pipeline")),
           .at_most = 100}};
}

struct Group {
  std::string_view name;
  Figures (*measure)();
};

constexpr std::array groups{Group{"allocations", allocations}, Group{"nlohmann", nlohmann_path},
                            Group{"store", store_path},        Group{"threads", threads},
                            Group{"start", cold_start},        Group{"scaling", scaling}};

bool report(const Group& group) {
  bool all_hold = true;
  for (const Figure& figure : group.measure()) {
    const bool holds = figure.value >= figure.at_least && figure.value <= figure.at_most;
    const bool is_floor = figure.at_least > 0;
    std::println("{:56}{:8.2f}  at {:5} {:<5} {}", figure.name, figure.value, is_floor ? "least" : "most",
                 is_floor ? figure.at_least : figure.at_most, holds ? "ok" : "FAILS");
    all_hold &= holds;
  }
  return all_hold;
}

bool report(std::span<char*> names) {
  bool all_hold = true;
  if (names.empty()) {
    for (const Group& group : groups) all_hold &= report(group);
  }
  for (const std::string_view name : names) {
    const auto* group = std::ranges::find(groups, name, &Group::name);
    if (group == groups.end()) throw std::invalid_argument(std::format("no group is named {}", name));
    all_hold &= report(*group);
  }
  return all_hold;
}

}  // namespace
}  // namespace sluice::bench

int main(int argc, char** argv) try {
  return sluice::bench::report(std::span(argv + 1, argv + argc)) ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs((std::string(error.what()) + '\n').c_str(), stderr);
  return 2;
}
