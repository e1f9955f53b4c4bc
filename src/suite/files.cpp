#include "suite/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <system_error>

namespace sluice::suite {
namespace {

using OpenFile = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { (void)std::fclose(file); })>;

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

void refuse(const fs::path& file, std::string_view reason) {
  throw std::runtime_error(file.string() + ": " + std::string(reason));
}

std::string read_file(const fs::path& file) {
  const OpenFile in(std::fopen(file.c_str(), "rbe"));
  if (!in) refuse(file, last_error().message());
  if (!fs::is_regular_file(file)) refuse(file, "it is no regular file");
  std::string text(fs::file_size(file), '\0');
  text.resize(std::fread(text.data(), 1, text.size(), in.get()));
  if (std::ferror(in.get()) != 0) refuse(file, last_error().message());
  return text;
}

void replace_file(const fs::path& file, std::string_view text) {
  const bool exists = fs::exists(file);
  const fs::path target = exists || fs::is_symlink(file) ? fs::canonical(file) : file;
  if (exists && access(target.c_str(), W_OK) != 0) refuse(file, "cannot write it: " + last_error().message());
  const fs::path draft =
      target.parent_path() / ("." + target.filename().string() + "." + std::to_string(getpid()));
  const OpenFile out(std::fopen(draft.c_str(), "wbxe"));
  if (!out) refuse(file, "cannot write it: " + last_error().message());

  std::error_code error;
  if (std::fwrite(text.data(), 1, text.size(), out.get()) != text.size() || std::fflush(out.get()) != 0 ||
      fsync(fileno(out.get())) != 0) {
    error = last_error();
  }
  if (!error && exists) fs::permissions(draft, fs::status(target).permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
  (void)std::remove(draft.c_str());
  refuse(file, "cannot write it: " + error.message());
}

fs::path tidied(const fs::path& path) {
  std::error_code missing;
  return fs::equivalent(path, path.lexically_normal(), missing) ? path.lexically_normal() : path;
}

std::vector<std::string> file_names(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::string name = entry.path().filename();
    if (!entry.is_directory() && !name.starts_with('.') && !name.ends_with('~'))
      names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace sluice::suite
