#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// These throw std::runtime_error, which names the file.
namespace sluice::suite {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& file, std::string_view reason);

[[nodiscard]] std::string read_file(const fs::path& file);
/// Leaves either the old text or the new, whatever happens. It follows a link, and keeps permissions.
void replace_file(const fs::path& file, std::string_view text);

/// Without its `folder/..` steps, unless a link makes them matter.
[[nodiscard]] fs::path tidied(const fs::path& path);

/// Sorted, and without folders, hidden files and editors' backups.
[[nodiscard]] std::vector<std::string> file_names(const fs::path& folder);

}  // namespace sluice::suite
