#pragma once

#include "document/syntax_error.hpp"
#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {

/// Runs a step that may refuse a script's pattern, and makes its SyntaxError an IllegalArgumentException.
template <class Step>
Status refusing_bad_pattern(Context& context, const Step& step) {
  try {
    step();
    return {};
  } catch (const SyntaxError& error) {
    constexpr std::size_t work_of_unwinding = 5000;
    context.work(work_of_unwinding);
    return context.fail(errors::illegal_argument, "{}", std::string(error.what()));
  }
}

Result<ScriptFormatter> with_locale(Context& context, ScriptFormatter self, Value locale);

}  // namespace sluice::painless::java_time
