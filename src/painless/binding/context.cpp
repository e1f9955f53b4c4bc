#include "painless/binding/context.hpp"

namespace sluice::painless {
namespace {

constexpr ErrorType painless_error{"org.elasticsearch.painless.PainlessError", nullptr};
constexpr ErrorType stack_overflow{"java.lang.StackOverflowError", nullptr};

Map* addresses_within(Map& root) {
  Map* seen = Map::make(root.arena());
  List& waiting = *List::make(root.arena());
  const auto visit = [&](Value value) {
    if ((!value.is_list() && !value.is_map()) || seen->contains(identity_key(value))) return;
    seen->add(identity_key(value), true);
    waiting.push_back(value);
  };
  visit(&root);
  while (!waiting.empty()) {
    const Value container = waiting[0];
    waiting.erase(0);
    if (container.is_list()) {
      for (const Value item : container.as_list()) visit(item);
    } else {
      for (const Map::Entry& entry : container.as_map()) visit(entry.value);
    }
  }
  return seen;
}

}  // namespace

Key identity_key(Value container) { return Key(Value(container.as_integer())); }

void Context::exceed_steps() {
  throw Aborted{&painless_error,
                "The maximum number of statements that can be executed in a loop has been reached."};
}

void Context::settle_work() {
  const std::size_t units = std::exchange(unsettled_work_, 0);
  settled_work_ += units;
  if (settled_work_ / work_per_step > limits_->script_steps) {
    throw Aborted{&painless_error,
                  "The maximum number of statements has been reached: they are too long, or their values too "
                  "large (limit script_steps)."};
  }
  host_->account_work(units);
}

void Context::exceed_depth() {
  throw Aborted{&stack_overflow, "The maximum depth of calls has been reached."};
}

Status Context::refuse_write(Value container, bool frozen) {
  if (frozen) return fail(errors::unsupported_operation);
  if (protected_ == nullptr) protected_ = addresses_within(*ctx_);
  if (!protected_->contains(identity_key(container))) return {};
  return fail(errors::unsupported_operation, "Mutating ingest documents in conditionals is not supported");
}

}  // namespace sluice::painless
