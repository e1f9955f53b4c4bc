#pragma once

#include <string>

#include "sluice/processor.hpp"

namespace sluice {

/// Makes a document of each item of a list. Every store has it, and it uses only what a host's processor
/// could.
class Explode {
 public:
  explicit Explode(ProcessorOptions& options)
      : field_(options.required<std::string>("field")),
        target_field_(options.get_or("target_field", field_)),
        ignore_missing_(options.get_or("ignore_missing", false)) {}

  Action operator()(Document& document) const {
    const View items = document.get(field_);
    if (!items || items.type() == View::Type::null) {
      return ignore_missing_ ? Action{}
                             : Action::fail("field [" + field_ + "] is missing or null, cannot explode it");
    }
    if (items.type() != View::Type::list)
      return Action::fail("field [" + field_ + "] is not a list, cannot explode it");
    document.remove(field_);  // first, so that the copies do not each hold the whole list
    if (items.size() == 0) return {};
    return Action::emit(items.size(), [this, items](Document& copy, std::size_t index) {
      copy.set(target_field_, items[index]);
    });
  }

 private:
  std::string field_;
  std::string target_field_;
  bool ignore_missing_;
};

}  // namespace sluice
