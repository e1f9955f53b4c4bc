cmake_minimum_required(VERSION 4.4)
project(installed_consumer LANGUAGES CXX)

find_package(sluice CONFIG REQUIRED)
add_executable(consumer ../../../examples/embed/main.cpp)
target_link_libraries(consumer PRIVATE sluice::sluice)

# Each public header compiles alone, as C++20, and without a warning.
get_target_property(include_directory sluice::sluice INTERFACE_INCLUDE_DIRECTORIES)
list(GET include_directory 0 include_directory)
file(GLOB_RECURSE headers RELATIVE ${include_directory} ${include_directory}/sluice/*.hpp)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(consumer PRIVATE ${PROJECT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
set_target_properties(consumer PROPERTIES NO_SYSTEM_FROM_IMPORTED ON CXX_STANDARD 20)
target_compile_options(consumer PRIVATE -O0 -Wall -Wextra -Wpedantic -Werror)

enable_testing()
add_test(NAME installed_program COMMAND sluice::program --version)
sluice_add_tests(../../../examples/log4j/tests NAME installed_pipeline_tests)
