# One file of licences for each component: ours, the word list's, and those of the libraries whose code is compiled or
# linked into the programs, as Debian records them.
set(notices ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_BINARY_DIR}/src/words/languages/en/NOTICES)
foreach(package IN ITEMS libcli11-dev libfmt-dev libgumbo-dev
                         libkainjow-mustache-dev libpcre2-dev libsqlite3-dev libxxhash-dev
                         libzstd-dev nlohmann-json3-dev)
  string(REGEX REPLACE "^lib|-dev$" "" name ${package})
  set(heading ${CMAKE_CURRENT_BINARY_DIR}/${name}.heading)
  file(CONFIGURE OUTPUT ${heading} CONTENT "\n\nCode from ${name}\n==============================\n\n")
  list(APPEND notices ${heading})
  if(EXISTS /usr/share/doc/${package}/copyright)
    list(APPEND notices /usr/share/doc/${package}/copyright)
  else()
    message(STATUS "The licence of ${name} was not found; add it before you pass the programs on")
  endif()
endforeach()
add_custom_command(OUTPUT copyright COMMAND ${CMAKE_COMMAND} -E cat ${notices} > copyright
                   DEPENDS gridwright_words_data ${PROJECT_SOURCE_DIR}/LICENSE
                   COMMENT "Gathering the licence notices" VERBATIM)
add_custom_target(notices ALL DEPENDS copyright)

set(copyright ${CMAKE_CURRENT_BINARY_DIR}/copyright)
install(FILES ${copyright} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridwright COMPONENT cli)
install(FILES ${copyright} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libgridwright-dev COMPONENT library)
if(GRIDWRIGHT_STUDIO)
  install(FILES ${copyright} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridwright-studio COMPONENT studio)
endif()
