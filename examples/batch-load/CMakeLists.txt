include(../python_test.cmake)
add_python_test(example_batch_load load_test.py $<TARGET_FILE:sluice_program>)
