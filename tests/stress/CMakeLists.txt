# Checks that take too long, or depend too much on the machine, to be tests. docs/limits.md says how to run them.
foreach(name small_stack soak)
  add_executable(sluice_${name} ${name}.cpp)
  target_link_libraries(sluice_${name} PRIVATE sluice::sluice Threads::Threads)
endforeach()

if(NOT BUILD_SHARED_LIBS) # which hides the Painless library's tables
  add_executable(sluice_library_work library_work.cpp)
  target_include_directories(sluice_library_work PRIVATE ../../src)
  target_link_libraries(sluice_library_work PRIVATE sluice::sluice)
endif()
