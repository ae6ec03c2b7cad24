find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
gridwright_library(formats PUBLIC gridwright::model
                   PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::libzip)
include(gw/gw.cmake)
