#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "api/access.hpp"
#include "pipeline/catalog.hpp"

namespace sluice {

inline void refuse_if_any(std::vector<Problem> problems) {
  if (!problems.empty()) throw DefinitionError(std::move(problems));
}

/// What a Store and its pipelines share. A change makes a new catalog, so running documents take no lock.
class StoreState {
 public:
  explicit StoreState(Settings settings);

  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] bool has_host_processors() const { return has_host_processors_; }
  [[nodiscard]] std::shared_ptr<const CompiledPipeline> compile(std::string_view id, std::string_view text,
                                                                bool wants_warnings = false);

  [[nodiscard]] std::shared_ptr<const Catalog> catalog() const {
    const std::lock_guard lock(reading_);
    return catalog_;
  }

  /// The current catalog, which the document then keeps alive. It takes a lock only after a change.
  [[nodiscard]] const Catalog& catalog_for(detail::Access::DocumentState& document) const {
    if (const Catalog* current = current_.load(std::memory_order_acquire); document.is_kept(current))
      return *current;
    const std::shared_ptr<const Catalog> current = catalog();
    document.keep_alive(current);
    return *current;
  }

  /// Calls `edit` on a copy of the contents, which then become current. If it throws, nothing changes.
  template <class Edit>
  void change(Edit&& edit) {
    const std::lock_guard one_at_a_time(changing_);
    Catalog::Contents contents = catalog()->contents();
    edit(contents);
    std::shared_ptr<const Catalog> next = std::make_shared<Catalog>(std::move(contents));
    const std::lock_guard lock(reading_);
    catalog_.swap(next);
    current_.store(catalog_.get(), std::memory_order_release);
  }

 private:
  bool has_host_processors_;
  std::shared_ptr<const Settings> settings_;
  std::shared_ptr<const Catalog> catalog_ = std::make_shared<Catalog>(Catalog::Contents());
  std::atomic<const Catalog*> current_ = catalog_.get();
  Loading::Resources resources_;
  mutable std::mutex reading_;
  std::mutex changing_;
  std::mutex compiling_;
};

}  // namespace sluice
