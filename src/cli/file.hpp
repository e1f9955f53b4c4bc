#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace sluice::cli {

/// A file being read, or standard input for "-". Errors are std::system_error, and name it.
class InputFile {
 public:
  explicit InputFile(std::string name);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Waits only until some bytes have come. Zero at the end.
  std::size_t read_some(std::span<char> room);
  std::string read_all();

 private:
  std::string name_;
  int descriptor_;
};

/// Unbuffered, so that a result is passed on at once. Throws std::system_error.
void write_output(std::string_view text);
void write_error(std::string_view text);

}  // namespace sluice::cli
