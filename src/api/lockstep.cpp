#include "api/lockstep.hpp"

#include <array>
#include <cstdint>
#include <optional>

#include "api/run.hpp"
#include "api/store_state.hpp"

namespace sluice {
namespace {

constexpr std::size_t largest_group = 16;

bool is_large(const Document& document) {
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  return detail::Access::state(document).arena.used() > most_bytes;
}

struct Member {
  Member() {}  // NOLINT(modernize-use-equals-default): which would zero the whole of the room for a Run

  std::optional<Run> run;
};

/// Tells the step that the first member awaits of all that await it. Returns those, a bit for each.
std::uint32_t gather(std::span<Member> members) {
  const Step& step = *members.front().run->awaited();
  std::array<IngestDocument*, largest_group> waiting{};
  std::size_t count = 0;
  std::uint32_t gathered = 0;
  for (std::size_t index = 0; index < members.size(); ++index) {
    if (members[index].run->awaited() != &step) continue;
    waiting[count++] = &members[index].run->document();
    gathered |= 1U << index;
  }
  step.processor->expect(std::span(waiting).first(count));
  return gathered;
}

/// Stops at a document that grows large, so that only one more can at the same time.
void take_turns(std::span<Member> members, std::span<Document> documents) {
  for (bool any_paused = true; std::exchange(any_paused, false);) {
    std::uint32_t gathered = 0;
    for (std::size_t index = 0; index < members.size(); ++index) {
      Run& run = *members[index].run;
      if (!run.is_paused()) continue;
      if (run.awaited() != nullptr && (gathered >> index & 1U) == 0)
        gathered |= gather(members.subspan(index)) << index;
      run.take_turn();
      if (is_large(documents[index])) return;
      any_paused = any_paused || run.is_paused();
    }
  }
}

}  // namespace

std::size_t Lockstep::most_documents(const Pipeline& pipeline) {
  const StoreState& store = detail::Access::store(pipeline);
  return store.settings().timings || store.has_host_processors() ? 1 : largest_group;
}

void Lockstep::run(const Pipeline& pipeline, std::span<Document> documents, const Sink& sink,
                   Afterwards afterwards) {
  if (documents.size() == 1) return static_cast<void>(pipeline.run(documents.front(), sink));

  const std::shared_ptr<const CompiledPipeline>& compiled = detail::Access::compiled(pipeline);
  std::array<Member, largest_group> room;
  const std::span members = std::span(room).first(documents.size());
  for (std::size_t index = 0; index < members.size(); ++index) {
    auto& state = detail::Access::state(documents[index]);
    state.keep_alive(compiled);
    members[index].run.emplace(
        documents[index], Route(*compiled),
        Surroundings{*compiled->settings, detail::Access::store(pipeline).catalog_for(state), sink});
  }
  take_turns(members, documents);
  for (std::size_t index = 0; index < members.size(); ++index) {
    members[index].run->complete();
    members[index].run.reset();
    if (afterwards == Afterwards::free_if_large && is_large(documents[index])) documents[index].clear();
  }
}

}  // namespace sluice
