#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::rest {

/// The pieces between separators, less the empty ones.
std::vector<std::string_view> pieces(std::string_view text, char separator);

/// A request's path and query, decoded. Each member throws Rejection for what it cannot accept.
class Target {
 public:
  explicit Target(std::string_view text);

  [[nodiscard]] const std::vector<std::string>& segments() const { return segments_; }
  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
  /// A parameter without a value is true.
  [[nodiscard]] bool flag(std::string_view name) const;
  void allow_only(std::span<const std::string_view> names) const;

 private:
  std::string path_;
  std::vector<std::string> segments_;
  std::map<std::string, std::string, std::less<>> parameters_;
};

}  // namespace sluice::rest
