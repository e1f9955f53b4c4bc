add_executable(collector main.cpp inputs.cpp)
target_link_libraries(collector PRIVATE sluice::sluice httplib::httplib Threads::Threads)
target_compile_options(collector PRIVATE -O0)

include(../python_test.cmake)
add_python_test(example_collector collector_test.py $<TARGET_FILE:collector>)
