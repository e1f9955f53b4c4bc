# In a project of your own, find_package(sluice CONFIG REQUIRED) and enable_testing() come first.
if(SLUICE_WITH_YAML)
  sluice_add_tests(tests NAME example_log4j UPDATE_TARGET example_log4j_update)
endif()
