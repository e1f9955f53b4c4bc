find_package(benchmark REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(NOT TARGET sluice_program)
  message(FATAL_ERROR "The benchmarks time the program too: turn SLUICE_BUILD_PROGRAM on")
endif()

set(workloads ${CMAKE_CURRENT_BINARY_DIR}/workloads)
add_custom_command(
  OUTPUT ${workloads}/access-log/documents.ndjson
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/workloads.py ${workloads}
  DEPENDS workloads.py workloads/pipelines.json workloads/features.json
  COMMENT "Generating the benchmarks' documents")

add_library(sluice_workload OBJECT workload.cpp program.cpp ${workloads}/access-log/documents.ndjson)
add_dependencies(sluice_workload sluice_program)
target_compile_definitions(sluice_workload PRIVATE SLUICE_WORKLOADS="${workloads}"
                                                   SLUICE_PROGRAM="$<TARGET_FILE:sluice_program>")
target_link_libraries(sluice_workload PUBLIC sluice::sluice Threads::Threads)

add_executable(sluice_benchmarks throughput.cpp)
target_link_libraries(sluice_benchmarks PRIVATE sluice_workload benchmark::benchmark)

add_executable(sluice_guarantees guarantees.cpp scaling.cpp heap.cpp)
target_link_libraries(sluice_guarantees PRIVATE sluice_workload)
add_test(NAME no_allocation_once_warm COMMAND sluice_guarantees allocations)
