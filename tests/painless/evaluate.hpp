#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "document/java.hpp"
#include "document/syntax_error.hpp"
#include "painless/script.hpp"

namespace sluice::painless {

/// The text of a script's result on an empty document, or of the reason for its failure.
inline std::string evaluate(std::string_view source) {
  struct SystemClock final : Host {
    void account(std::size_t /*steps*/) const override {}
    void account_work(std::size_t /*units*/) const override {}
    [[nodiscard]] std::chrono::system_clock::time_point now() const override {
      return std::chrono::system_clock::now();
    }
  };
  const Limits limits;
  Arena constants;
  Arena arena;
  try {
    const Script script(constants, source, Purpose::value, {}, limits);
    const Result<Value> result = script.run(*Map::make(arena), limits, SystemClock());
    if (result) return std::string(java::to_string(arena, *result));
    const Error& cause = *result.error().get()->cause;
    return std::string(cause.type->java_name) + ": " +
           std::string(java::to_string(arena, cause.message(arena)));
  } catch (const SyntaxError& error) {
    return std::string("refused: ") + error.what();
  }
}

}  // namespace sluice::painless
