pkg_check_modules(rdkafka QUIET IMPORTED_TARGET rdkafka++ rdkafka)
if(NOT rdkafka_FOUND)
  message(STATUS "Skipping the Kafka example: it needs librdkafka")
  return()
endif()

add_executable(kafka_worker worker.cpp)
target_link_libraries(kafka_worker PRIVATE sluice::sluice PkgConfig::rdkafka)

add_executable(kafka_worker_test worker_test.cpp)
target_link_libraries(kafka_worker_test PRIVATE PkgConfig::rdkafka)
target_compile_options(kafka_worker_test PRIVATE -O0)

add_test(NAME example_kafka_on_mock_cluster COMMAND kafka_worker_test $<TARGET_FILE:kafka_worker>
                                                    ${CMAKE_CURRENT_SOURCE_DIR}/pipeline.json)
