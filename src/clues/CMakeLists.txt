# Static, since each shared library slows the start of every command.
find_library(SQLITE_ARCHIVE libsqlite3.a REQUIRED)
gridwright_library(clues PUBLIC gridwright::formats gridwright::model gridwright::words
                   PRIVATE ${SQLITE_ARCHIVE} Threads::Threads ${CMAKE_DL_LIBS})

file(GLOB starter_pool CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/languages/en/clues/starter-*.tsv)
gridwright_embed(gridwright_clues starter_files ${starter_pool})
