# The sluice program. It sees the library through its public headers alone.
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(httplib QUIET CONFIG)
if(NOT httplib_FOUND) # Debian's package has only a pkg-config file
  pkg_check_modules(sluice_http REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::sluice_http)
endif()

# What only `serve` and `--to` load: see src/cli/http.hpp.
file(GLOB sluice_http_sources CONFIGURE_DEPENDS src/cli/http/*.cpp)
add_library(sluice_http_module MODULE ${sluice_http_sources})
set_target_properties(sluice_http_module PROPERTIES PREFIX "" OUTPUT_NAME sluice-http-${PROJECT_VERSION})
target_include_directories(sluice_http_module PRIVATE src include)
target_link_libraries(sluice_http_module PRIVATE nlohmann_json::nlohmann_json Threads::Threads httplib::httplib)

file(GLOB_RECURSE sluice_program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(REMOVE_ITEM sluice_program_sources ${sluice_http_sources})
add_executable(sluice_program ${sluice_program_sources})
add_executable(sluice::program ALIAS sluice_program)
sluice_precompile(sluice_program)
add_dependencies(sluice_program sluice_http_module)
set_target_properties(sluice_program PROPERTIES OUTPUT_NAME sluice EXPORT_NAME program)
include(GNUInstallDirs)
file(RELATIVE_PATH from_program_to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(
  sluice_program PRIVATE SLUICE_VERSION="${PROJECT_VERSION}" SLUICE_MODULES="${from_program_to_library}/sluice"
                         SLUICE_HTTP_MODULE="$<TARGET_FILE_NAME:sluice_http_module>")
target_include_directories(sluice_program PRIVATE src)
target_link_libraries(sluice_program PRIVATE sluice::sluice CLI11::CLI11 Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(sluice_program PRIVATE LINKER:--as-needed)

# The library needs only four digests of libcrypto, and loading all of it would be a fifth of the program's start.
find_library(SLUICE_CRYPTO_ARCHIVE libcrypto.a PATHS ${sluice_probe_OPENSSL_LIBDIR} NO_DEFAULT_PATH)
if(SLUICE_CRYPTO_ARCHIVE AND SLUICE_WITH_OPENSSL AND NOT BUILD_SHARED_LIBS)
  target_link_libraries(sluice_program PRIVATE ${SLUICE_CRYPTO_ARCHIVE})
endif()
