#pragma once

#include <string_view>
#include <vector>

#include "datetime/element.hpp"
#include "datetime/temporal.hpp"
#include "datetime/traps.hpp"

namespace sluice::datetime {

inline constexpr const char* default_output_format = "yyyy-MM-dd'T'HH:mm:ss.SSSXXX";

/// Prints dates in one of Elasticsearch's formats. Immutable.
class DateWriter {
 public:
  /// Throws SyntaxError.
  explicit DateWriter(std::string_view format);

  /// The text lies in the arena of `checks`.
  std::string_view write(Checks& checks, const Temporal& zoned) const;

  /// What is likely to be a mistake in the format.
  [[nodiscard]] std::vector<Trap> traps() const;

 private:
  std::string format_;
  Layouts layouts_;
  bool is_common_iso_;
};

}  // namespace sluice::datetime
