find_library(STEMMER_LIBRARY stemmer REQUIRED)
gridwright_library(words PUBLIC gridwright::base PRIVATE ${STEMMER_LIBRARY})

# The built-in English list is made here, from Debian and npm packages, and carried inside the program.
find_program(PYTHON_PROGRAM python3 REQUIRED)
set(recipe ${PROJECT_SOURCE_DIR}/data/english)
set(made ${CMAKE_CURRENT_BINARY_DIR}/english)
gridwright_npm_install(${recipe} ${made})
file(GLOB recipe_files CONFIGURE_DEPENDS ${recipe}/*.py ${recipe}/*.txt)
add_custom_command(OUTPUT ${made}/english.dict ${made}/NOTICES
                   COMMAND ${PYTHON_PROGRAM} -B ${recipe}/build_list.py --modules ${made}/node_modules --output ${made}
                   DEPENDS ${recipe_files} ${made}/node_modules/.package-lock.json
                   COMMENT "Making the built-in English word list" VERBATIM)
gridwright_embed(gridwright_words english_files ${made}/english.dict ${made}/NOTICES)
