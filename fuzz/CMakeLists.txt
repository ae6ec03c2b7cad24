# As in tests/, the time goes in the library.
add_compile_options(-O0)

add_library(gridwright_fuzz_targets STATIC instruction_targets.cpp puzzle_targets.cpp typed_targets.cpp word_targets.cpp)
target_include_directories(gridwright_fuzz_targets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gridwright_fuzz_targets PUBLIC gridwright_test_support
                      PRIVATE gridwright::jobs)

# Only a build that counts its edges can be fuzzed: see sanitize.sh. Every build replays the findings, in tests/fuzz.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
                  OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
  add_executable(gridwright_fuzz main.cpp)
  target_link_libraries(gridwright_fuzz PRIVATE gridwright_fuzz_targets ${libfuzzer})
endif()
