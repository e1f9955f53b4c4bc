#include <unordered_map>
#include <vector>

#include "document/java.hpp"
#include "enrich/index.hpp"

namespace sluice::enrich {
namespace {

class TermIndex final : public Index {
 public:
  Status add(Arena& arena, Value key, Row row) override {
    rows_[java::to_string(arena, key)].push_back(row);
    return {};
  }

  Status find(Arena& arena, Value wanted, FirstRows& found) const override {
    const auto entry = rows_.find(java::to_string(arena, wanted));
    if (entry == rows_.end()) return {};
    for (const Row row : entry->second) {
      if (!found.wants(row)) break;
      found.offer(row);
    }
    return {};
  }

 private:
  std::unordered_map<std::string_view, std::vector<Row>> rows_;
};

}  // namespace

std::unique_ptr<Index> make_term_index() { return std::make_unique<TermIndex>(); }

}  // namespace sluice::enrich
