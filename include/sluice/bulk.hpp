#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/outcome.hpp"

namespace sluice {

enum class BulkAction {
  index,   ///< replaces a document that has the same id; a data stream refuses it
  create,  ///< is refused if the id is taken
};

/// Appends a document's two lines of a `_bulk` request. Without an action, a document that has an id is
/// indexed and any other is created, which suits both indices and data streams.
SLUICE_API void append_bulk(std::string& out, const Metadata& metadata, std::string_view source,
                            std::optional<BulkAction> action = {});

/// What a cluster says of one document, or of a whole request.
struct BulkStatus {
  /// As in HTTP.
  int status = 0;
  /// The error's type, and its reason followed by those of its causes. Empty on success.
  std::string type{};
  std::string reason{};

  [[nodiscard]] bool succeeded() const { return status >= 200 && status < 300; }
  /// Whether the same may succeed later.
  [[nodiscard]] bool transient() const { return status == 408 || status == 429 || status >= 500; }
};

/// The items of a `_bulk` response, in the request's order. Throws std::invalid_argument for any other text.
[[nodiscard]] SLUICE_API std::vector<BulkStatus> read_bulk_items(std::string_view response);
/// Why a whole request was refused. A response that is not Elasticsearch's gives no type and no reason.
[[nodiscard]] SLUICE_API BulkStatus read_bulk_refusal(int status, std::string_view response);

}  // namespace sluice
