add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE sluice::sluice)

add_test(NAME example_embed COMMAND embed)
set_tests_properties(example_embed PROPERTIES PASS_REGULAR_EXPRESSION [["client":{"ip":"203.0.113.7"}.*"status":200]])
