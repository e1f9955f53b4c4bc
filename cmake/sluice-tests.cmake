# sluice_add_tests(<folder> [NAME <test>] [UPDATE_TARGET <target>] [OPTIONS <argument>...])
#
# Registers `sluice test <folder>` with CTest, under the label "sluice". Files are found when the test runs, so a new
# one needs no new configuration. The folder, and paths among the options, are relative to the current source folder.
# Building UPDATE_TARGET rewrites the expectations.
function(sluice_add_tests folder)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "NAME;UPDATE_TARGET" "OPTIONS")
  if(DEFINED given_UNPARSED_ARGUMENTS OR DEFINED given_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "sluice_add_tests: cannot use ${given_UNPARSED_ARGUMENTS} ${given_KEYWORDS_MISSING_VALUES}")
  endif()
  if(NOT TARGET sluice::program)
    message(FATAL_ERROR "sluice_add_tests needs the sluice program: build sluice with SLUICE_BUILD_PROGRAM=ON")
  endif()
  get_filename_component(folder "${folder}" ABSOLUTE)
  if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "sluice_add_tests: ${folder} is no folder")
  endif()
  if(NOT DEFINED given_NAME)
    file(RELATIVE_PATH given_NAME "${CMAKE_SOURCE_DIR}" "${folder}")
    string(PREPEND given_NAME "sluice:")
  endif()

  add_test(
    NAME "${given_NAME}"
    COMMAND sluice::program test "${folder}" ${given_OPTIONS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties("${given_NAME}" PROPERTIES LABELS sluice)
  if(DEFINED given_UPDATE_TARGET)
    add_custom_target(
      ${given_UPDATE_TARGET}
      COMMAND sluice::program test "${folder}" --update ${given_OPTIONS}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
      USES_TERMINAL VERBATIM)
  endif()
endfunction()
