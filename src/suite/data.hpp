#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/arena.hpp"
#include "sluice/view.hpp"
#include "suite/files.hpp"

namespace sluice::suite {

/// A value in a JSON or YAML file, which lasts as long as its arena. A null counts as missing. A value of the
/// wrong type throws std::runtime_error, which names the file and the key.
class Data {
 public:
  /// A missing value.
  Data() = default;
  /// The file's name tells whether it is YAML.
  [[nodiscard]] static Data read(Arena& arena, const fs::path& file);
  [[nodiscard]] static Data read_if_present(Arena& arena, const fs::path& file) {
    return fs::exists(file) ? read(arena, file) : Data();
  }

  explicit operator bool() const { return view_ && view_.type() != View::Type::null; }
  [[nodiscard]] View view() const { return view_; }
  /// The last key of its place.
  [[nodiscard]] const std::string& key() const { return key_; }

  [[nodiscard]] Data operator[](std::string_view key) const;
  [[nodiscard]] std::vector<Data> members() const;
  [[nodiscard]] std::vector<Data> items() const;
  [[nodiscard]] std::string text(std::string_view fallback = {}) const;
  /// Of a list, or of one string.
  [[nodiscard]] std::vector<std::string> texts() const;

  void allow_only(const std::vector<std::string_view>& keys) const;
  /// Refuses a file that a later release has written.
  void require_known_version() const;
  [[noreturn]] void refuse(std::string_view reason) const;

 private:
  [[nodiscard]] Data child(std::string_view key, View value) const;
  void require(View::Type type, std::string_view name) const;

  View view_;
  std::string file_;
  std::string place_;
  std::string key_;
};

/// Reads JSON that the library has written.
[[nodiscard]] View parse_own_json(Arena& arena, std::string_view json);
[[nodiscard]] std::string json_string(std::string_view text);

/// With sorted keys and a value on each line, so that a change shows as few lines.
[[nodiscard]] std::string sorted_json(View value, std::size_t indent);

}  // namespace sluice::suite
