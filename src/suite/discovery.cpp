#include <algorithm>

#include "suite/layout.hpp"

namespace sluice {
namespace {

namespace fs = std::filesystem;

std::optional<TestSuite> suite_in(const fs::path& folder) {
  if (suite::own_configuration(folder)) return TestSuite{folder, TestSuite::Layout::sluice};
  if (suite::is_package_suite(folder)) return TestSuite{folder, TestSuite::Layout::elastic_package};
  return std::nullopt;
}

std::vector<TestSuite> suite_of_file(const fs::path& file) {
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  std::optional<TestSuite> found = suite_in(folder);
  if (!found) return {};
  if (suite::own_configuration(folder) != folder / file.filename()) found->only = file.filename();
  return {*found};
}

}  // namespace

std::vector<TestSuite> find_test_suites(const std::string& path) {
  if (!fs::exists(path)) suite::refuse(path, "no such file or folder");
  if (!fs::is_directory(path)) return suite_of_file(path);
  std::vector<TestSuite> suites;
  const auto visit = [&](const fs::path& folder) {
    if (std::optional<TestSuite> found = suite_in(folder)) suites.push_back(std::move(*found));
  };
  visit(fs::path(path).has_filename() ? fs::path(path) : fs::path(path).parent_path());
  for (fs::recursive_directory_iterator at(path), end; at != end; ++at) {
    if (at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (at->is_directory()) {
      visit(at->path());
    }
  }
  std::ranges::sort(suites, {}, &TestSuite::folder);
  return suites;
}

}  // namespace sluice
