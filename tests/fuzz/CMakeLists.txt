# Every build of the tests compiles the targets, so that they stay in step. scripts/fuzz links libFuzzer to them.
add_library(sluice_fuzz_targets OBJECT checks.cpp main.cpp seeds.cpp targets.cpp)
target_include_directories(sluice_fuzz_targets PRIVATE ../../src)
target_link_libraries(sluice_fuzz_targets PUBLIC sluice::sluice)

if(SLUICE_BUILD_FUZZERS)
  add_executable(sluice_fuzz)
  target_link_libraries(sluice_fuzz PRIVATE sluice_fuzz_targets)
  target_link_options(sluice_fuzz PRIVATE -fsanitize=fuzzer)
endif()
