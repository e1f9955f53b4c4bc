add_executable(unit_test pipeline_test.cpp)
target_link_libraries(unit_test PRIVATE sluice::sluice doctest::doctest)
target_compile_options(unit_test PRIVATE -O0)

add_test(NAME example_unit_test COMMAND unit_test)
