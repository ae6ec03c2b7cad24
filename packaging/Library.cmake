# The library, for find_package(Gridwright) and pkg-config.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Gridwright)
install(TARGETS gridwright_whole EXPORT GridwrightTargets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT GridwrightTargets NAMESPACE Gridwright:: DESTINATION ${config_folder} COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/api/include/gridwright TYPE INCLUDE COMPONENT library)

get_target_property(modules gridwright_whole GRIDWRIGHT_MODULES)
list(JOIN modules " " modules)
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(GridwrightConfig.cmake.in GridwrightConfig.cmake @ONLY)
configure_file(gridwright.pc.in gridwright.pc @ONLY)
write_basic_package_version_file(GridwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/GridwrightConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/GridwrightConfigVersion.cmake DESTINATION ${config_folder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridwright.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
