# Checks that take too long, or depend too much on the machine, to be tests. docs/limits.md says how to run them.
foreach(name small_stack soak)
  add_executable(sluice_${name} ${name}.cpp)
  target_link_libraries(sluice_${name} PRIVATE sluice::sluice Threads::Threads)
endforeach()
