#pragma once

#include <memory>
#include <vector>

#include "document/list.hpp"
#include "document/status.hpp"
#include "enrich/index.hpp"
#include "sluice/settings.hpp"

namespace sluice::enrich {

/// The rows of an enrich policy, indexed by their match field. It is immutable; any number of threads may
/// search.
class Table {
 public:
  /// Keeps no reference to `source`. Throws SyntaxError, naming the line.
  Table(const EnrichTable& source, const Limits& limits);

  /// Copies of the first `most` rows that match a value, or any value of a list, in the table's order.
  Result<List*> find(Arena& arena, Value wanted, std::size_t most) const;

 private:
  Arena arena_;
  std::vector<Value> rows_;
  std::unique_ptr<Index> index_;
};

}  // namespace sluice::enrich
