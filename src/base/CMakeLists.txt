find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
gridwright_library(base PRIVATE ICU::uc nlohmann_json::nlohmann_json Threads::Threads ${CMAKE_DL_LIBS})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
