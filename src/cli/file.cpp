#include "cli/file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace sluice::cli {
namespace {

[[noreturn]] void fail(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) fail("cannot write the output");
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
}

}  // namespace

InputFile::InputFile(std::string name)
    : name_(std::move(name)),
      descriptor_(name_ == "-" ? ::dup(STDIN_FILENO) : ::open(name_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail("cannot open " + name_);
}

InputFile::~InputFile() { ::close(descriptor_); }

std::size_t InputFile::read_some(std::span<char> room) {
  for (;;) {
    const ssize_t count = ::read(descriptor_, room.data(), room.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail("cannot read " + name_);
  }
}

std::string InputFile::read_all() {
  std::string text;
  std::array<char, 65536> block{};
  while (const std::size_t count = read_some(block)) text.append(block.data(), count);
  return text;
}

void write_output(std::string_view text) { write_all(STDOUT_FILENO, text); }

void write_error(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace sluice::cli
