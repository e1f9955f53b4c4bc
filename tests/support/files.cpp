#include "support/files.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace sluice::test {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) { return fs::path(SLUICE_SOURCE_DIR) / relative; }

std::string program_path() { return SLUICE_PROGRAM; }

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

std::vector<std::string> files_under(const std::string& folder, std::string_view extension) {
  std::vector<std::string> files;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
    if (file.path().extension() == extension) files.push_back(file.path());
  }
  std::ranges::sort(files);
  return files;
}

ScratchFolder::ScratchFolder() : path_(fs::temp_directory_path() / "sluice-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
  const fs::path file = fs::path(path_) / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

ScratchFolder::Finished ScratchFolder::shell(const std::string& command) const {
  const std::string programs = fs::path(program_path()).parent_path();
  const std::string line = "cd '" + path_ + "' && PATH='" + programs + "':$PATH && (" + command +
                           "\n) </dev/null >.output 2>.errors";
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(path_ + "/.output"),
          read_file(path_ + "/.errors")};
}

}  // namespace sluice::test
