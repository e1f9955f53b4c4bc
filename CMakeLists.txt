cmake_minimum_required(VERSION 4.4)
project(
  sluice
  VERSION 0.1.0
  DESCRIPTION "Runs Elasticsearch ingest pipelines on in-memory documents"
  LANGUAGES CXX)

option(SLUICE_BUILD_PROGRAM "Build the sluice program" ${PROJECT_IS_TOP_LEVEL})
option(SLUICE_BUILD_TESTS "Build the tests and the examples" OFF)
option(SLUICE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(SLUICE_BUILD_FUZZERS "With the tests, link the fuzzers; scripts/fuzz sets it" OFF)
option(SLUICE_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/library.cmake)
include(cmake/sluice-tests.cmake)

if(SLUICE_BUILD_PROGRAM OR SLUICE_BUILD_TESTS)
  include(cmake/program.cmake)
endif()
if(SLUICE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(SLUICE_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(SLUICE_INSTALL)
  include(cmake/install.cmake)
endif()
