# What is installed, in three components: cli, library and studio. The studio's own folder has the rest of its rules.
include(Program.cmake)
include(Library.cmake)
include(Notices.cmake)
include(Debian.cmake)

# All that installing needs, without the tests.
add_custom_target(installed_files)
add_dependencies(installed_files gridwright gridwright_whole man_pages notices)
if(GRIDWRIGHT_STUDIO)
  add_dependencies(installed_files gridwright-studio)
endif()
