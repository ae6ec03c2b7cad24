find_package(CLI11 REQUIRED)
add_executable(gridwright completions.cpp main.cpp manpage.cpp)
target_include_directories(gridwright PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(gridwright PRIVATE gridwright::jobs CLI11::CLI11 fmt::fmt)
# The time goes in the library, so more optimising here would only slow the build.
target_compile_options(gridwright PRIVATE -O1)
gridwright_share_precompiled(gridwright gridwright_base)
add_custom_command(TARGET gridwright POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink gridwright $<TARGET_FILE_DIR:gridwright>/cwd VERBATIM)
