# The sluice library and what it links.
file(GLOB_RECURSE sluice_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB_RECURSE sluice_program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(REMOVE_ITEM sluice_sources ${sluice_program_sources})

add_library(sluice ${sluice_sources})
add_library(sluice::sluice ALIAS sluice)
set_target_properties(
  sluice PROPERTIES POSITION_INDEPENDENT_CODE ON VERSION ${PROJECT_VERSION}
                    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(BUILD_SHARED_LIBS)
  target_link_options(sluice PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
endif()
sluice_precompile(sluice)
# Without optimisation, GCC cannot see that a regex instruction's locals are dead when it jumps to the next.
set_property(SOURCE src/regex/machine.cpp PROPERTY COMPILE_OPTIONS
                                                   $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-musttail-local-addr>)
target_compile_features(sluice PUBLIC cxx_std_20)
target_compile_definitions(sluice PRIVATE SLUICE_VERSION="${PROJECT_VERSION}")
target_include_directories(sluice PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)

# Each optional library is on where it is found.
find_package(PkgConfig REQUIRED)
set(sluice_modules re2 libpcre2-8)
function(sluice_optional name purpose)
  pkg_check_modules(sluice_probe_${name} QUIET ${ARGN})
  option(SLUICE_WITH_${name} "${purpose}" ${sluice_probe_${name}_FOUND})
  target_compile_definitions(sluice PRIVATE SLUICE_WITH_${name}=$<BOOL:${SLUICE_WITH_${name}}>)
  if(SLUICE_WITH_${name})
    set(sluice_modules ${sluice_modules} ${ARGN} PARENT_SCOPE)
  endif()
endfunction()
sluice_optional(ICU "Non-ASCII letter case and locale names, through ICU" icu-i18n icu-uc)
sluice_optional(MAXMINDDB "geoip and ip_location, through libmaxminddb" libmaxminddb)
sluice_optional(PSL "registered_domain, through libpsl" libpsl)
sluice_optional(OPENSSL "Hashes, through libcrypto" libcrypto)
sluice_optional(YAML "YAML definitions and user_agent, through yaml-cpp" yaml-cpp)

pkg_check_modules(sluice_dependencies REQUIRED IMPORTED_TARGET GLOBAL ${sluice_modules})
find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
find_package(simdjson REQUIRED GLOBAL)
find_package(Iconv REQUIRED GLOBAL)
find_path(SLUICE_BOOST_INCLUDE boost/multiprecision/cpp_int.hpp REQUIRED)
target_include_directories(sluice SYSTEM PRIVATE ${SLUICE_BOOST_INCLUDE})
target_link_libraries(
  sluice
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::sluice_dependencies simdjson::simdjson Iconv::Iconv)

# Data that is compiled in, so that a deployed binary needs no file.
file(GLOB sluice_embedded CONFIGURE_DEPENDS cmake/embed-*.cmake)
foreach(rules IN LISTS sluice_embedded)
  include(${rules})
endforeach()
