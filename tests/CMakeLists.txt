find_package(doctest REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/(consumers|fuzz|stress)/")

add_executable(sluice_tests ${test_sources})
add_dependencies(sluice_tests sluice_program)
sluice_precompile(sluice_tests <nlohmann/json.hpp> <random>)
set_property(SOURCE api/json_diagnostics_test.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON) # which configures nlohmann
# The library does the work, so optimising the tests would only slow the build.
target_compile_options(sluice_tests PRIVATE -O0)
target_compile_definitions(
  sluice_tests
  PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
          $<TARGET_PROPERTY:sluice,COMPILE_DEFINITIONS>)
target_include_directories(sluice_tests PRIVATE . ../src)
target_link_libraries(sluice_tests PRIVATE sluice::sluice doctest::doctest Threads::Threads
                                           PkgConfig::sluice_dependencies httplib::httplib)
if(BUILD_SHARED_LIBS) # which hides the engines that some tests reach directly
  target_link_libraries(sluice_tests PRIVATE $<TARGET_OBJECTS:sluice> $<TARGET_PROPERTY:sluice,LINK_LIBRARIES>)
endif()
add_test(NAME sluice_tests COMMAND sluice_tests)
foreach(level IN ITEMS avx2 portable)
  add_test(NAME sluice_tests_${level} COMMAND sluice_tests --source-file-exclude=*/cli/*,*readme*)
  set_tests_properties(sluice_tests_${level} PROPERTIES ENVIRONMENT SLUICE_SIMD=${level})
endforeach()

# Only one file knows this checkout's paths, so that the others' objects can be cached.
set_property(SOURCE support/files.cpp PROPERTY COMPILE_DEFINITIONS SLUICE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               SLUICE_PROGRAM="$<TARGET_FILE:sluice_program>")

# A sanitizer makes each frame several times larger.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set_property(SOURCE painless/script_test.cpp PROPERTY COMPILE_DEFINITIONS SLUICE_STACK_KILOBYTES=8192)
else()
  set_property(SOURCE painless/script_test.cpp PROPERTY COMPILE_DEFINITIONS SLUICE_STACK_KILOBYTES=512)
endif()

add_subdirectory(fuzz)
add_subdirectory(stress)
