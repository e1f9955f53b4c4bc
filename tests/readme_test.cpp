#include <doctest/doctest.h>

#include <sstream>

#include "support/files.hpp"

using namespace sluice::test;

namespace {

std::vector<std::string> readme_blocks(const std::string& language) {
  const std::string page = read_file(source_path("README.md"));
  const std::string fence = "```" + language + '\n';
  std::vector<std::string> blocks;
  for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
    at += fence.size();
    blocks.push_back(page.substr(at, page.find("```", at) - at));
  }
  REQUIRE_FALSE(blocks.empty());
  return blocks;
}

}  // namespace

TEST_CASE("the README's commands print what it shows") {
  const ScratchFolder folder;
  REQUIRE(folder
              .shell("mkdir build && ln -s '" + program_path() + "' build/sluice && ln -s '" +
                     source_path("examples") + "' .")
              .status == 0);
  for (const std::string& block : readme_blocks("console")) {
    const std::size_t line_end = block.find('\n');
    CHECK(folder.shell(block.substr(2, line_end - 2)).output == block.substr(line_end + 1));
  }
}

TEST_CASE("the README's C++ is that of the example") {
  const std::string example = read_file(source_path("examples/embed/main.cpp"));
  for (const std::string& block : readme_blocks("cpp")) {
    std::istringstream lines(block);
    std::string indented;
    for (std::string line; std::getline(lines, line);) indented += "  " + line + '\n';
    CHECK(example.contains(indented));
  }
}
