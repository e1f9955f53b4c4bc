#pragma once

#include "painless/library/collections/types.hpp"

namespace sluice::painless::collections {

class Collector final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.stream.Collector"};

  Collector(const Function* start, const Function* add, const Function* finish)
      : Object(object_type), supplier(start), accumulator(add), finisher(finish) {}

  Result<Value> finish(Context& context, Value state) const {
    return finisher != nullptr ? (*finisher)(context, state) : state;
  }

  const Function* supplier;
  const Function* accumulator;
  const Function* finisher;            ///< null if the state is the result
  const Function* combiner = nullptr;  ///< only a script's own collector has one
  bool unordered = false;
  bool concurrent = false;
};

}  // namespace sluice::painless::collections
