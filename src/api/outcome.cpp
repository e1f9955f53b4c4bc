#include "sluice/outcome.hpp"

namespace sluice {

struct Outcome::Details {
  Metadata metadata;
  Failure failure;
};

Outcome::Outcome(State state, Metadata metadata, Failure failure)
    : state_(state), details_(std::make_shared<Details>(Details{std::move(metadata), std::move(failure)})) {}

const Failure& Outcome::failure() const {
  static const Failure none;
  return details_ ? details_->failure : none;
}

const Metadata& Outcome::metadata() const {
  static const Metadata none;
  return details_ ? details_->metadata : none;
}

}  // namespace sluice
