gridwright_test(formats gridwright::formats)
add_dependencies(formats_tests gridwright)

# Other people's parsers read what we write. The script runs from beside their node_modules.
set(peers ${CMAKE_CURRENT_BINARY_DIR}/peers)
gridwright_npm_install(${CMAKE_CURRENT_SOURCE_DIR}/peers ${peers})
configure_file(peers/read_back.mjs ${peers}/read_back.mjs COPYONLY)
configure_file(peers/own_squares.mjs ${peers}/own_squares.mjs COPYONLY)
add_custom_target(formats_peers ALL DEPENDS ${peers}/node_modules/.package-lock.json)
find_program(NODE_PROGRAM NAMES node nodejs REQUIRED)
foreach(puzzles IN ITEMS Fixtures RealFiles)
  add_test(NAME formats.Peers.Read${puzzles}
           COMMAND ${NODE_PROGRAM} ${peers}/read_back.mjs ${puzzles} $<TARGET_FILE:gridwright> ${PROJECT_SOURCE_DIR})
  set_tests_properties(formats.Peers.Read${puzzles} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
add_test(NAME formats.Peers.FindEveryClueOnItsOwnSquares
         COMMAND ${NODE_PROGRAM} ${peers}/own_squares.mjs $<TARGET_FILE:gridwright> ${PROJECT_SOURCE_DIR})
