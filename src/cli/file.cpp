#include "cli/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace sluice::cli {
namespace {

[[noreturn]] void fail(const char* verb, std::string_view name) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(),
                          std::string("cannot ") + verb + ' ' + std::string(name));
}

int open_file(const std::string& name, int flags) { return ::open(name.c_str(), flags | O_CLOEXEC, 0666); }

bool wait_for(int descriptor, short event, int milliseconds) {
  pollfd wanted{descriptor, event, 0};
  return ::poll(&wanted, 1, milliseconds) > 0;
}

/// After a read or a write has failed. Another process may have made a shared descriptor non-blocking.
bool may_try_again(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  wait_for(descriptor, event, -1);
  return true;
}

void write_all(int descriptor, std::string_view name, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && !may_try_again(descriptor, POLLOUT)) fail("write", name);
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
}

void sync_all(int descriptor, std::string_view name) {
  if (::fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP) fail("write", name);
}

}  // namespace

File::File(std::string name, int flags) : name_(std::move(name)), descriptor_(open_file(name_, flags)) {
  if (descriptor_ < 0) fail("open", name_);
}

File::File(int descriptor, std::string name) : name_(std::move(name)), descriptor_(descriptor) {
  if (descriptor_ < 0) fail("open", name_);
}

File::~File() { ::close(descriptor_); }

std::optional<std::size_t> File::size() const {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0) fail("read", name_);
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return static_cast<std::size_t>(status.st_size);
}

bool File::wait_for_input(std::chrono::milliseconds longest) const {
  return wait_for(descriptor_, POLLIN, static_cast<int>(longest.count()));
}

std::size_t File::read_some(std::span<char> room) {
  for (;;) {
    const ssize_t count = ::read(descriptor_, room.data(), room.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (!may_try_again(descriptor_, POLLIN)) fail("read", name_);
  }
}

std::string File::read_all() {
  std::string text;
  std::array<char, 65536> block{};
  while (const std::size_t count = read_some(block)) text.append(block.data(), count);
  return text;
}

std::string File::read_at(std::size_t offset, std::size_t count) const {
  std::string bytes(count, '\0');
  const ssize_t got = ::pread(descriptor_, bytes.data(), count, static_cast<off_t>(offset));
  if (got < 0) fail("read", name_);
  bytes.resize(static_cast<std::size_t>(got));
  return bytes;
}

bool File::lacks_last_newline() const {
  const std::size_t end = size().value_or(0);
  return end > 0 && read_at(end - 1, 1) != "\n";
}

void File::write(std::string_view text) { write_all(descriptor_, name_, text); }

void File::write_at(std::size_t offset, std::string_view text) {
  if (::lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) fail("write", name_);
  write(text);
}

void File::truncate(std::size_t size) {
  if (::ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("truncate", name_);
}

void File::sync() { sync_all(descriptor_, name_); }

void File::lock() {
  if (::flock(descriptor_, LOCK_EX) != 0) fail("lock", name_);
}

bool File::try_lock() {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) fail("lock", name_);
  return false;
}

void File::unlock() { ::flock(descriptor_, LOCK_UN); }

InputFile::InputFile(const std::string& name)
    : File(name == "-" ? ::dup(STDIN_FILENO) : open_file(name, O_RDONLY), name) {}

void write_output(std::string_view text) { write_all(STDOUT_FILENO, "the output", text); }

void write_error(std::string_view text) { write_all(STDERR_FILENO, "to standard error", text); }

void sync_output() { sync_all(STDOUT_FILENO, "the output"); }

}  // namespace sluice::cli
