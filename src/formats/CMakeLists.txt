find_package(pugixml REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
# Static, since each shared library slows the start of every command.
find_library(GUMBO_ARCHIVE libgumbo.a REQUIRED)
gridwright_library(formats PUBLIC gridwright::model
                   PRIVATE pugixml::pugixml PkgConfig::libzip ${GUMBO_ARCHIVE})
include(gw/gw.cmake)
# Each of these is a whole format, with its own read and write.
set_source_files_properties(across_text.cpp crossfire.cpp qxw.cpp text_grid.cpp xpf.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
