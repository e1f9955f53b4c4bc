#pragma once

#include <optional>
#include <utility>

#include "painless/runtime/access.hpp"

namespace sluice::painless {

/// A closure whose result, as a condition, follows from the value of one field wherever `Ask` gives an
/// answer.
template <class Ask, class Closure>
class Screened final : Question {
 public:
  Screened(const FieldPath& field, Ask ask, Closure closure)
      : closure_(std::move(closure)), ask_(std::move(ask)), field_(field) {}

  [[gnu::always_inline]] auto operator()(Frame frame) const { return closure_(frame); }

  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const {
    return field_.screen(builder, yes, no, this);
  }

 private:
  [[nodiscard]] std::optional<bool> ask(Value value) const override { return ask_(value); }

  Closure closure_;
  Ask ask_;
  FieldPath field_;
};

}  // namespace sluice::painless
