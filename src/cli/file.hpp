#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sluice::cli {

/// An open file, without buffering. Errors are std::system_error, and name it.
class File {
 public:
  /// With the flags of open(2).
  File(std::string name, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Nothing for a pipe or a device.
  [[nodiscard]] std::optional<std::size_t> size() const;

  /// False if no input, and no end of it, has come in that time.
  [[nodiscard]] bool wait_for_input(std::chrono::milliseconds longest) const;
  /// Waits only until some bytes have come. Zero at the end.
  std::size_t read_some(std::span<char> room);
  std::string read_all();
  /// Shorter only at the end of the file.
  [[nodiscard]] std::string read_at(std::size_t offset, std::size_t count) const;
  /// Whether its last line was cut short.
  [[nodiscard]] bool lacks_last_newline() const;

  void write(std::string_view text);
  void write_at(std::size_t offset, std::string_view text);
  void truncate(std::size_t size);
  /// Returns once what was written is on the disk.
  void sync();

  /// Keeps out other processes that lock it too, as a std::mutex does threads.
  void lock();
  [[nodiscard]] bool try_lock();
  void unlock();

 protected:
  File(int descriptor, std::string name);

 private:
  std::string name_;
  int descriptor_;
};

/// A file to read, or standard input for "-".
class InputFile : public File {
 public:
  explicit InputFile(const std::string& name);
};

/// Unbuffered, so that a result is passed on at once. Throws std::system_error.
void write_output(std::string_view text);
void write_error(std::string_view text);
/// Returns once standard output, if it is a file, is on the disk.
void sync_output();

}  // namespace sluice::cli
