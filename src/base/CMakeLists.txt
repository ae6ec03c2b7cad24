find_package(ICU REQUIRED COMPONENTS uc)
gridwright_library(base PRIVATE ICU::uc Threads::Threads ${CMAKE_DL_LIBS})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
