add_executable(filters main.cpp)
target_link_libraries(filters PRIVATE sluice::sluice)

add_executable(filters_test filters_test.cpp)
target_link_libraries(filters_test PRIVATE sluice::sluice doctest::doctest)
target_compile_options(filters_test PRIVATE -O0)

add_test(NAME example_filters_units COMMAND filters_test)
add_test(NAME example_filters COMMAND sh -c [[echo 'audit.login {"user": "kim"}' | "$0"]] $<TARGET_FILE:filters>)
set_tests_properties(example_filters PROPERTIES PASS_REGULAR_EXPRESSION [[audit.login {"audience":"analytics"}]])
