# Each folder with a CMakeLists.txt is an example, built and run with the tests.
find_package(doctest REQUIRED)

file(GLOB examples CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(example IN LISTS examples)
  cmake_path(GET example PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
