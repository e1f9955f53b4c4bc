#pragma once

#include <cstddef>
#include <string_view>

#include "document/json.hpp"
#include "text/jackson_fault.hpp"

namespace sluice::json {

/// Walks text that the fast reader does not take, by Jackson's grammar. It finds Jackson's fault, or else
/// gives the first value as plain JSON.
class JacksonScanner {
 public:
  JacksonScanner(Arena& arena, std::string_view text, const ReadOptions& options)
      : arena_(arena), text_(text), options_(options), plain_(arena, 0) {}

  /// Without its comments; empty if the text has no value.
  Result<std::string_view> first_value();
  /// Whether another token follows.
  Result<bool> has_more();

 private:
  /// An object or array that is open.
  struct Level {
    std::size_t start;
    Map* names;  ///< null for an array
    Level* outer;
    std::size_t depth;
    bool is_empty = true;
  };

  Status token();
  Status next_member();
  Status member_name();
  Status close();
  Status open();
  Status string(std::string_view where);
  Status escape();
  Status number();
  Status digits(std::string_view complaint);
  Status word();
  Status skip_blanks();
  Status skip_comment();
  /// Fails if nothing follows them.
  Status skip_blanks_within();
  /// Puts other text in the place of that from `start` to here.
  void replace(std::size_t start, std::string_view replacement);

  [[nodiscard]] bool at_end() const { return at_ == text_.size(); }
  [[nodiscard]] char peek() const { return at_end() ? '\0' : text_[at_]; }
  [[nodiscard]] std::string_view level_name() const { return level_->names != nullptr ? "Object" : "Array"; }

  template <class... Arguments>
  Status fault(const ErrorType& type, std::string_view format, const Arguments&... arguments) {
    return jackson_failure(arena_, text_, at_, fail(arena_, type, format, arguments...));
  }
  Status unexpected(std::string_view complaint);

  Arena& arena_;
  std::string_view text_;
  const ReadOptions& options_;
  std::size_t at_ = 0;
  Level* level_ = nullptr;
  Text plain_;
  std::size_t copied_ = 0;  // how much of the text `plain_` stands for
};

}  // namespace sluice::json
