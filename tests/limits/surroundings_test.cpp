#include <doctest/doctest.h>

#include <filesystem>

#include "support/files.hpp"

// Turkish has a decimal comma and an i whose capital is not I, and this zone is not a whole hour from UTC.
TEST_CASE("results do not depend on the process's locale or time zone") {
  const sluice::test::ScratchFolder folder;
  const auto finished = folder.shell(
      "localedef -i tr_TR -f ISO-8859-9 ./tr_TR && "
      "ASAN_OPTIONS=detect_leaks=0 "  // glibc leaks its copy of LOCPATH
      "LOCPATH=$PWD LC_ALL=tr_TR TZ=Asia/Kathmandu SLUICE_ADOPT_LOCALE=1 '" +
      std::filesystem::read_symlink("/proc/self/exe").string() +
      "' --test-case=\"cases,the manual's cases,every library example*,*YAML*\"");
  CAPTURE(finished.output);
  CAPTURE(finished.errors);
  CHECK(finished.status == 0);
}
