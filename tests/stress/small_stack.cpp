// A host with a 512 KB stack, for limits.py. Its input is a document, and then pipelines p0, p1..., one a
// line. It runs p0 and prints what came of it. With --everywhere it then uses every other interface too.
#include <pthread.h>

#include <iostream>
#include <sluice/difference.hpp>
#include <sluice/sluice.hpp>

namespace {

using namespace sluice;

struct Trial {
  bool everywhere = false;
  std::string document{};
  std::vector<Definition> definitions{};
};

void use_other_interfaces(const Trial& trial, const Store& store, const Document& result) {
  const Document original = Document::from_json(trial.document);
  std::cerr << (original == result) << differences(original.root(), result.root()).size()
            << as_json(result.root()).size() << store.inspect(trial.definitions.front()).size();

  nlohmann::json json = nlohmann::json::parse(trial.document, nullptr, false);
  store.run("p0", json);
  for (const bool verbose : {false, true}) {
    try {
      simulate_text(R"({"docs":[{"_source":)" + trial.document + "}]}", {verbose, store, "p0"});
    } catch (const RequestError& refusal) {
      std::cerr << refusal.what();
    }
  }
}

void run(const Trial& trial) {
  try {
    Store store;
    store.put_all(trial.definitions);
    Document document = Document::from_json(trial.document);
    std::size_t written = 0;
    const Outcome outcome = store.pipeline("p0").run(
        document,
        [&](const Document& result, const Outcome& one) { written += one.ok() ? result.json().size() : 0; });
    if (outcome.failed()) {
      std::cout << "failed: " << outcome.failure().root_cause.substr(0, 300) << '\n';
    } else {
      std::cout << "ok: " << written << " bytes\n";
    }
    if (trial.everywhere) use_other_interfaces(trial, store, document);
  } catch (const DefinitionError& refusal) {
    std::cout << "refused: " << refusal.problems().front().message.substr(0, 300) << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  Trial trial{.everywhere = count > 1 && std::string_view(arguments[1]) == "--everywhere"};
  std::getline(std::cin, trial.document);
  for (std::string line; std::getline(std::cin, line);)
    trial.definitions.push_back({"p" + std::to_string(trial.definitions.size()), line});

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 512 * 1024);
  pthread_t thread{};
  const auto start = [](void* given) -> void* {
    run(*static_cast<const Trial*>(given));
    return nullptr;
  };
  return pthread_create(&thread, &attributes, start, &trial) != 0 ? 1 : pthread_join(thread, nullptr);
}
