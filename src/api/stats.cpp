#include "api/store_state.hpp"

namespace sluice {
namespace {

Map* figures(Arena& arena, const Counters& counters, std::uint32_t row) {
  const Counters::Sum sum = counters.sum(row);
  Map* map = Map::make(arena, 8);
  map->add("count", static_cast<std::int64_t>(sum.count));
  map->add("time_in_millis", static_cast<std::int64_t>(sum.nanoseconds / 1'000'000));
  map->add("time_in_nanos", static_cast<std::int64_t>(sum.nanoseconds));
  map->add("current", 0);
  map->add("failed", static_cast<std::int64_t>(sum.failed));
  return map;
}

Map* processor_stats(Arena& arena, const Step& step) {
  const CountedStep& info = *step.info;
  Map* body = Map::make(arena);
  body->add("type", step.condition != nullptr ? "conditional" : std::string_view(info.type));
  body->add("stats", figures(arena, *info.counters, info.row));
  Map* named = Map::make(arena);
  named->add(arena.copy(info.tag.empty() ? info.type : info.type + ':' + info.tag), body);
  return named;
}

}  // namespace

std::string Store::stats() const {
  const auto catalog = state_->catalog();
  Arena arena;
  Map* pipelines = Map::make(arena);
  for (const auto& [id, entry] : catalog->contents().pipelines) {
    List* processors = List::make(arena);
    for (const Step& step : entry.pipeline->steps) processors->push_back(processor_stats(arena, step));
    Map* pipeline = figures(arena, entry.pipeline->counters, Counters::whole);
    pipeline->add("processors", processors);
    pipelines->add(std::string_view(id), pipeline);
  }
  Map* ingest = Map::make(arena);
  ingest->add("total", figures(arena, *catalog->contents().totals, Counters::whole));
  ingest->add("pipelines", pipelines);
  return std::string(detail::Access::view(arena, ingest).json());
}

}  // namespace sluice
