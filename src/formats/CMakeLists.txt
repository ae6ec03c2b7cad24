find_package(pugixml REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
gridwright_library(formats PUBLIC gridwright::model
                   PRIVATE pugixml::pugixml PkgConfig::libzip)
include(gw/gw.cmake)
