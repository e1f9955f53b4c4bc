#include "enrich/table.hpp"

#include <algorithm>
#include <string>

#include "document/json.hpp"
#include "document/numbers.hpp"
#include "document/path.hpp"
#include "document/syntax_error.hpp"

namespace sluice::enrich {
namespace {

std::span<const Value> one_or_more(const Value& value) {
  return value.is_list() ? std::span<const Value>(value.as_list().items()) : std::span(&value, 1);
}

void require(Arena& arena, Status status, const std::string& place) {
  if (!status) throw SyntaxError(place + ": " + std::string(status.get()->message(arena).as_string()));
}

/// The match field, and then the others.
std::vector<Path> field_paths(Arena& arena, const EnrichTable& source) {
  std::vector<Path> paths;
  const auto add = [&](std::string_view name) {
    const Result<Path> path = Path::parse(arena, arena.copy(name));
    require(arena, path.error(), "its fields");
    paths.push_back(*path);
  };
  add(source.match_field);
  std::ranges::for_each(source.enrich_fields, add);
  return paths;
}

/// A row may spell a field as one dotted key, as an indexed document may.
const Value* find_field(Map& row, const Path& path) {
  const Value* flat = row.find(path.text());
  return flat != nullptr ? flat : path.find(row);
}

Result<Value> keep_only(Map& row, std::span<const Path> paths) {
  Map* const kept = Map::make(row.arena(), paths.size());
  for (const Path& path : paths) {
    if (const Value* flat = row.find(path.text())) {
      kept->set(path.text(), *flat);
    } else if (const Value* nested = path.find(row)) {
      if (const Status set = path.set(*kept, *nested); !set) return set;
    }
  }
  return kept;
}

}  // namespace

Table::Table(const EnrichTable& source, const Limits& limits)
    : index_(source.type == EnrichTable::Type::match ? make_term_index() : make_range_index()) {
  const std::vector<Path> paths = field_paths(arena_, source);
  const auto add_row = [&](std::string_view line) -> Status {
    const Result<Value> row = json::read(arena_, line, {.nesting = limits.document_nesting});
    if (!row) return row.error();
    if (!row->is_map()) return fail(arena_, errors::illegal_argument, "a row must be a JSON object");
    const Value* keys = find_field(row->as_map(), paths.front());
    if (keys == nullptr) return {};
    for (const Value key : one_or_more(*keys)) {
      const Status added =
          key.is_null() ? Status{} : index_->add(arena_, key, static_cast<Row>(rows_.size()));
      if (!added) return added;
    }
    const Result<Value> kept = source.enrich_fields.empty() ? row : keep_only(row->as_map(), paths);
    rows_.push_back(*kept);
    return kept.error();
  };

  std::string_view rest = source.rows;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (!java_trim(line).empty()) require(arena_, add_row(line), "line " + std::to_string(number));
  }
  index_->finish();
}

Result<List*> Table::find(Arena& arena, Value wanted, std::size_t most) const {
  FirstRows first(arena, most);
  for (const Value value : one_or_more(wanted)) {
    const Status searched = value.is_null() ? Status{} : index_->find(arena, value, first);
    if (!searched) return searched;
  }
  List* const found = List::make(arena, first.rows().size());
  for (const Row row : first.rows()) found->push_back(deep_copy(arena, rows_[row]));
  return found;
}

}  // namespace sluice::enrich
