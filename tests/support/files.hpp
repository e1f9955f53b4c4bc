#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sluice::test {

/// A path in this checkout.
std::string source_path(std::string_view relative);
/// The sluice program of this build.
std::string program_path();

std::string read_file(const std::string& path);
/// Sorted, from the folder and those inside it.
std::vector<std::string> files_under(const std::string& folder, std::string_view extension);

/// A new folder, removed at the end of the test.
class ScratchFolder {
 public:
  struct Finished {
    int status;
    std::string output;
    std::string errors;
  };

  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::string& path() const { return path_; }
  /// Creates missing folders, and returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  /// Runs a shell command in the folder, with this build's `sluice` on its PATH.
  [[nodiscard]] Finished shell(const std::string& command) const;

 private:
  std::string path_;
};

}  // namespace sluice::test
