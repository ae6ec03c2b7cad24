find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the library, and compile three times as fast unoptimised.
add_compile_options(-O0)

add_library(gridwright_test_support STATIC support/files.cpp support/program.cpp support/puzzles.cpp)
target_include_directories(gridwright_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gridwright_test_support PUBLIC gridwright::model GTest::gmock fmt::fmt)
gridwright_precompile(gridwright_test_support gmock/gmock.h)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/program.cpp PROPERTIES
                            COMPILE_DEFINITIONS PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(gridwright_test_pages STATIC support/pages.cpp support/pdf.cpp)
target_link_libraries(gridwright_test_pages PUBLIC gridwright_test_support gridwright::publish)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
