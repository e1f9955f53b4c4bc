#include "sluice/outcome.hpp"

namespace sluice {

struct Outcome::Details {
  Details(Metadata&& given, Failure&& cause, bool has_cause) : metadata(std::move(given)) {
    if (has_cause) failure = std::move(cause);
  }

  Metadata metadata;
  std::optional<Failure> failure;
};

Outcome::Outcome(State state, Metadata metadata, Failure failure)
    : state_(state),
      details_(std::make_shared<Details>(std::move(metadata), std::move(failure), state == State::failed)) {}

const Failure& Outcome::failure() const {
  static const Failure none;
  return details_ && details_->failure ? *details_->failure : none;
}

const Metadata& Outcome::metadata() const {
  static const Metadata none;
  return details_ ? details_->metadata : none;
}

}  // namespace sluice
