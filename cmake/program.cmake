# The sluice program. It sees the library through its public headers alone.
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(httplib QUIET CONFIG)
if(NOT httplib_FOUND) # Debian's package has only a pkg-config file
  pkg_check_modules(sluice_http REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::sluice_http)
endif()

file(GLOB_RECURSE sluice_program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(sluice_program ${sluice_program_sources})
add_executable(sluice::program ALIAS sluice_program)
set_target_properties(sluice_program PROPERTIES OUTPUT_NAME sluice EXPORT_NAME program)
target_compile_definitions(sluice_program PRIVATE SLUICE_VERSION="${PROJECT_VERSION}")
target_include_directories(sluice_program PRIVATE src)
target_link_libraries(sluice_program PRIVATE sluice::sluice CLI11::CLI11 fmt::fmt Threads::Threads
                                             httplib::httplib)
