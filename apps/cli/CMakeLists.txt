find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(gridwright ${sources})
target_include_directories(gridwright PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(gridwright PRIVATE gridwright::check gridwright::clues gridwright::edit gridwright::fill
                      gridwright::generate gridwright::help gridwright::publish CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                      Threads::Threads)
# The time goes in the library, so more optimising here would only slow the build. g++ 12 sees uninitialised
# values in every moved std::variant.
target_compile_options(gridwright PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
gridwright_share_precompiled(gridwright gridwright_base)
add_custom_command(TARGET gridwright POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink gridwright $<TARGET_FILE_DIR:gridwright>/cwd VERBATIM)
file(GLOB completions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/completions/gridwright.*)
gridwright_embed(gridwright completion_files ${completions})
