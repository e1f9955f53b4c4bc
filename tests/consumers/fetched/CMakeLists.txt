cmake_minimum_required(VERSION 4.4)
project(fetched_consumer LANGUAGES CXX)

# The two folders stand as they do in a checkout, so that ccache knows the objects from the main build.
include(FetchContent)
FetchContent_Declare(
  sluice
  GIT_REPOSITORY ${SLUICE_URL}
  GIT_TAG ${SLUICE_COMMIT}
  SOURCE_DIR ${PROJECT_BINARY_DIR}/sluice
  BINARY_DIR ${PROJECT_BINARY_DIR}/sluice/build
  PATCH_COMMAND ${CMAKE_COMMAND} -E make_directory <BINARY_DIR>)
FetchContent_MakeAvailable(sluice)

if(TARGET sluice_program OR TARGET sluice_tests)
  message(FATAL_ERROR "sluice built more than was asked for")
endif()

add_executable(consumer ../../../examples/embed/main.cpp)
target_link_libraries(consumer PRIVATE sluice::sluice)
