if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "sluice needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to name another.")
endif()

# Flags for everything that this project compiles. They do not reach a parent project, which needs only C++20.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Wpedantic)
# GCC would copy a Value by storing its two words and loading them as one, which stalls the processor every time.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(SLUICE_CCACHE ccache)
  if(SLUICE_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this, ccache keeps nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${SLUICE_CCACHE})
  endif()
endif()

# Reading the standard headers would take a third of the time to build, and half of the time to lint.
function(sluice_precompile target)
  target_precompile_headers(
    ${target} PRIVATE <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <filesystem> <format> <functional> <map>
                      <memory> <mutex> <optional> <span> <string> <vector> ${ARGN})
  # A precompiled header differs from folder to folder. Under CCACHE_PCH_EXTSUM, ccache goes by this file instead.
  file(GENERATE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.gch.sum
       CONTENT "${CMAKE_CXX_COMPILER_VERSION} $<TARGET_PROPERTY:${target},PRECOMPILE_HEADERS>")
endfunction()
