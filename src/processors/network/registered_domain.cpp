#include <array>
#include <string>

#include "net/public_suffix.hpp"
#include "processors/built_in.hpp"

namespace sluice {
namespace {

/// Splits a host name at its public suffix.
class RegisteredDomain final : public Processor {
 public:
  explicit RegisteredDomain(Options& options)
      : field_(options.required<Path>("field")), ignore_missing_(options.get_or("ignore_missing", true)) {
    std::string prefix(options.get_or("target_field", ""));
    if (!prefix.empty()) prefix += '.';
    targets_ = {options.path(prefix + "domain"), options.path(prefix + "registered_domain"),
                options.path(prefix + "top_level_domain"), options.path(prefix + "subdomain")};
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> name = doc.get_string(field_, ignore_missing_);
    if (!name) return name.error();
    const auto parts = name->is_null() ? std::nullopt : net::split_domain(doc.arena(), name->as_string());
    if (!parts) return ignore_missing_ ? Status{} : doc.fail("unable to set domain information for document");

    const std::array values{name->as_string(), parts->registered_domain, parts->top_level_domain,
                            parts->subdomain};
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (values[index].empty()) continue;
      if (const Status set = doc.set(targets_[index], values[index]); !set) return set;
    }
    return {};
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  Path field_;
  std::array<Path, 4> targets_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_registered_domain(Options& options) {
  if (!net::has_public_suffixes()) options.refuse_unbuilt("registered_domain", "SLUICE_WITH_PSL");
  return std::make_unique<RegisteredDomain>(options);
}

}  // namespace sluice
