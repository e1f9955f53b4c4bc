# A relocatable package for find_package and pkg-config, and a .deb of it from CPack.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/sluice)
get_target_property(sluice_library_type sluice TYPE)

install(TARGETS sluice EXPORT sluice INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/sluice TYPE INCLUDE)
install(FILES LICENSE NOTICE.md TYPE DOC)
if(TARGET sluice_program)
  if(BUILD_SHARED_LIBS)
    set_target_properties(sluice_program PROPERTIES INSTALL_RPATH $ORIGIN/${from_program_to_library})
  endif()
  install(TARGETS sluice_program EXPORT sluice)
  install(TARGETS sluice_http_module DESTINATION ${CMAKE_INSTALL_LIBDIR}/sluice)
endif()

install(EXPORT sluice NAMESPACE sluice:: FILE sluiceTargets.cmake DESTINATION ${package_directory})
configure_package_config_file(cmake/sluiceConfig.cmake.in sluiceConfig.cmake INSTALL_DESTINATION ${package_directory})
write_basic_package_version_file(sluiceConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/sluiceConfig.cmake ${PROJECT_BINARY_DIR}/sluiceConfigVersion.cmake
              cmake/sluice-tests.cmake
        DESTINATION ${package_directory})

# A static library's users link its dependencies too.
list(JOIN sluice_modules " " pkg_config_modules)
if(BUILD_SHARED_LIBS)
  set(pkg_config_private .private)
endif()
file(RELATIVE_PATH from_pkg_config_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(cmake/sluice.pc.in sluice.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sluice.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  file(STRINGS scripts/packages/library.txt development_packages REGEX "^[a-z].*-dev$")
  list(JOIN development_packages ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The sluice authors")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS tzdata)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
