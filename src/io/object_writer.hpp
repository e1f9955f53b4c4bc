#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sluice::io {

/// Appends a flat JSON object to a string, member by member.
class ObjectWriter {
 public:
  explicit ObjectWriter(std::string& out) : out_(out) { out_ += '{'; }

  /// What is not UTF-8 becomes U+FFFD.
  void add(std::string_view name, std::string_view text);
  void add(std::string_view name, std::int64_t number);
  /// Close it before adding more to this one.
  [[nodiscard]] ObjectWriter add_object(std::string_view name);
  void close() { out_ += '}'; }

 private:
  void add_name(std::string_view name);
  void add_string(std::string_view text);

  std::string& out_;
};

}  // namespace sluice::io
