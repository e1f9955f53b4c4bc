#pragma once

#include "processors/support/ingest_document.hpp"

namespace sluice {

struct AppendRules {
  bool allow_duplicates = true;
  bool ignore_empty_values = false;
};

/// Appends a value, or a list's items. A field that is no list becomes one, unless nothing is left to append.
/// Takes the values over: nothing else may refer to them.
Status append_to_field(IngestDocument& doc, const Path& path, Value values, AppendRules rules = {});

/// Marks a loop in which nothing but one `append` runs on a document. Since nothing else can change its list,
/// an index of the items lasts from turn to turn, and leaving out duplicates takes linear time in all.
class AppendingLoop {
 public:
  explicit AppendingLoop(const IngestDocument& doc);
  AppendingLoop(const AppendingLoop&) = delete;
  AppendingLoop& operator=(const AppendingLoop&) = delete;
  ~AppendingLoop();

  /// The items of the list at this path, as keys. Null outside such a loop, or where an index would not last.
  static Map* index_of(const IngestDocument& doc, const Path& path, const List& list);

 private:
  const IngestDocument* doc_;
  AppendingLoop* outer_;
  const Path* path_ = nullptr;
  const List* list_ = nullptr;
  Map* index_ = nullptr;
  std::size_t indexed_ = 0;
};

}  // namespace sluice
