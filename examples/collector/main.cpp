// A collector service:  collector collector.json pipelines/
//
// Each input has a thread, and a tag that chooses its pipeline. Results go to standard output as a tag and a
// JSON object, and failures to standard error. It ends on a signal, or once each input has reached its
// `count`.
#include <atomic>
#include <csignal>
#include <fstream>
#include <iostream>
#include <sluice/definition_files.hpp>
#include <sluice/sluice.hpp>
#include <syncstream>
#include <thread>

#include "inputs.hpp"

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::atomic<bool> stopping = false;

struct Source {
  collector::Input input;
  std::string tag;
  std::chrono::milliseconds interval;
  std::uint64_t count;
};

/// False if a signal came first.
bool wait_until(Clock::time_point time) {
  while (!stopping && Clock::now() < time)
    std::this_thread::sleep_until(std::min(time, Clock::now() + 100ms));
  return !stopping;
}

void collect(const Source& source, const sluice::Store& store) {
  const auto write = [&](std::ostream& stream, std::string_view text) {
    std::osyncstream(stream) << source.tag << ' ' << text << '\n' << std::flush;
  };
  const sluice::Sink sink = [&](const sluice::Document& result, const sluice::Outcome& outcome) {
    if (outcome.ok()) write(std::cout, result.json());
    if (outcome.failed()) write(std::cerr, outcome.message());
  };
  sluice::Document document;
  Clock::time_point next = Clock::now();
  for (std::uint64_t turn = 1; turn <= source.count && wait_until(next); ++turn) {
    next = Clock::now() + source.interval;
    try {
      source.input(document, turn);
      store.run(document.set_metadata({.index = source.tag}), sink);
    } catch (const std::exception& error) {
      write(std::cerr, error.what());
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: collector CONFIGURATION PIPELINES");
  const auto configuration = nlohmann::json::parse(std::ifstream(argv[1]));

  sluice::Store store;
  sluice::DefinitionFiles files;
  files.add(argv[2]);
  files.put_into(store);
  for (const nlohmann::json& binding : configuration.at("bindings")) {
    store.bind({binding.at("tags"), binding.value("default_pipeline", "_none"),
                binding.value("final_pipeline", "_none")});
  }

  std::vector<Source> sources;
  for (const nlohmann::json& options : configuration.at("inputs")) {
    sources.push_back({collector::make_input(options), options.at("tag"),
                       std::chrono::milliseconds(options.value("interval_ms", 0)),
                       options.value("count", UINT64_MAX)});
  }

  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stopping = true; });
  std::signal(SIGPIPE, SIG_IGN);  // a server may hang up on the poller
  std::vector<std::jthread> threads;
  threads.reserve(sources.size());
  for (const Source& source : sources) threads.emplace_back(collect, source, store);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
