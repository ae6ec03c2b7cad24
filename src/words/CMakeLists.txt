find_library(STEMMER_LIBRARY stemmer REQUIRED)
# Static, since each shared library slows the start of every command.
find_library(PCRE2_ARCHIVE libpcre2-8.a REQUIRED)
find_library(ZSTD_ARCHIVE libzstd.a REQUIRED)
gridwright_library(words_code PUBLIC gridwright::base PRIVATE ${STEMMER_LIBRARY} ${PCRE2_ARCHIVE} ${ZSTD_ARCHIVE})

# The built-in English list is made here, from Debian and npm packages, and carried inside the program.
find_program(PYTHON_PROGRAM python3 REQUIRED)
set(recipe ${PROJECT_SOURCE_DIR}/data/languages/en/list)
set(made ${CMAKE_CURRENT_BINARY_DIR}/english)
gridwright_npm_install(${recipe} ${made})
file(GLOB recipe_files CONFIGURE_DEPENDS ${recipe}/*.py ${recipe}/*.txt)
list(FILTER recipe_files EXCLUDE REGEX "/(entries|lowered)-")
add_custom_command(OUTPUT ${made}/english.dict ${made}/NOTICES
                   COMMAND ${PYTHON_PROGRAM} -B ${recipe}/build_list.py --modules ${made}/node_modules --output ${made}
                   DEPENDS ${recipe_files} ${made}/node_modules/.package-lock.json
                   COMMENT "Making the built-in English word list" VERBATIM)

add_executable(compile_english ${PROJECT_SOURCE_DIR}/tools/compile_english.cpp)
set_target_properties(compile_english PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(compile_english PRIVATE gridwright::words_code)
add_custom_command(OUTPUT ${made}/english.gwl ${made}/drafts.gwl
                   COMMAND compile_english ${made}/english.dict ${made}/english.gwl ${made}/drafts.gwl
                   DEPENDS compile_english ${made}/english.dict
                   COMMENT "Compiling the built-in list, and finding its draft clues" VERBATIM)

# The code that compiles the list can't wait for it, so the two are joined only here.
add_library(gridwright_words_data STATIC)
target_link_libraries(gridwright_words_data PRIVATE gridwright::base)
gridwright_embed(gridwright_words_data english_files ${made}/english.gwl ${made}/NOTICES ${made}/drafts.gwl)
add_library(gridwright_words INTERFACE)
target_link_libraries(gridwright_words INTERFACE gridwright::words_code gridwright_words_data)
add_library(gridwright::words ALIAS gridwright_words)
