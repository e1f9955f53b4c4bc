#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>
#include <locale>

int main(int count, char** arguments) {
  // As a host may. limits/surroundings_test.cpp asks for it.
  if (std::getenv("SLUICE_ADOPT_LOCALE") != nullptr) std::locale::global(std::locale(""));
  return doctest::Context(count, arguments).run();
}
