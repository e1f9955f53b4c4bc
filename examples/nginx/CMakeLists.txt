if(NOT SLUICE_WITH_MAXMINDDB OR NOT SLUICE_WITH_UAP)
  message(STATUS "Skipping the nginx example: it needs SLUICE_WITH_MAXMINDDB and SLUICE_WITH_UAP")
  return()
endif()

add_executable(write_database write_database.cpp)
target_include_directories(write_database PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(write_database PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(write_database PRIVATE -O0)
add_custom_command(TARGET write_database POST_BUILD COMMAND write_database GeoLite2-City.mmdb)

add_test(
  NAME example_nginx
  COMMAND sh -c [["$0" run --pipeline pipeline.json --geoip "$1" access.log | diff expected.ndjson -]]
          $<TARGET_FILE:sluice_program> ${CMAKE_CURRENT_BINARY_DIR}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
