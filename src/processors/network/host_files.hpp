#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace sluice {

/// The file of that name in a folder of the host's, if there is one. A name cannot lead out of the folder.
inline std::optional<std::filesystem::path> find_host_file(std::string_view folder, std::string_view name) {
  if (folder.empty() || name.find_first_of(std::string_view("/\0", 2)) != std::string_view::npos)
    return std::nullopt;
  std::filesystem::path file = std::filesystem::path(folder) / name;
  std::error_code unreadable;
  return std::filesystem::is_regular_file(file, unreadable) ? std::optional(std::move(file)) : std::nullopt;
}

}  // namespace sluice
