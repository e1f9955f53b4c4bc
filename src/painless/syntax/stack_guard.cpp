#include "painless/syntax/stack_guard.hpp"

#include <string>

#include "document/syntax_error.hpp"

// AddressSanitizer makes frames many times larger, so no small stack is promised under it.
#ifdef __SANITIZE_ADDRESS__
#define SLUICE_FRAME_SCALE 8
#elif defined(__has_feature)
#define SLUICE_FRAME_SCALE (__has_feature(address_sanitizer) ? 8 : 1)
#else
#define SLUICE_FRAME_SCALE 1
#endif

namespace sluice::painless {

void StackGuard::check(std::size_t offset) const {
  constexpr std::uintptr_t kilobytes = std::uintptr_t{320} * SLUICE_FRAME_SCALE;
  if (start_ <= position() + kilobytes * 1024) return;
  throw SyntaxError("script is nested deeper than fits in [" + std::to_string(kilobytes) + "] KB of stack",
                    offset);
}

}  // namespace sluice::painless
