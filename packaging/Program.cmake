# The command line, its manual and its completions. The word list, templates, rule sets and help are inside it.
install(TARGETS gridwright COMPONENT cli)
install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cwd DESTINATION ${CMAKE_INSTALL_BINDIR} COMPONENT cli)
# The programs look for the module here, from wherever they find themselves.
cmake_path(SET modules NORMALIZE ${CMAKE_INSTALL_BINDIR}/../lib/gridwright)
install(TARGETS gridwright_drawing DESTINATION ${modules} COMPONENT cli)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/gridwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ ${PROJECT_SOURCE_DIR}/examples DESTINATION ${manual} COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/rules ${PROJECT_SOURCE_DIR}/data/templates DESTINATION ${manual}/examples
        COMPONENT cli)

find_program(GZIP_PROGRAM gzip REQUIRED)
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(studio_page ${CMAKE_CURRENT_SOURCE_DIR}/gridwright-studio.1)
add_custom_command(OUTPUT gridwright.1.gz
                   COMMAND gridwright manpage > gridwright.1
                   COMMAND ${GZIP_PROGRAM} -9nf gridwright.1
                   DEPENDS gridwright COMMENT "Writing the man page" VERBATIM)
add_custom_command(OUTPUT gridwright-studio.1.gz
                   COMMAND ${GZIP_PROGRAM} -9nc ${studio_page} > gridwright-studio.1.gz
                   DEPENDS ${studio_page} VERBATIM)
add_custom_target(man_pages ALL DEPENDS gridwright.1.gz gridwright-studio.1.gz)
file(CREATE_LINK gridwright.1.gz ${made}/cwd.1.gz SYMBOLIC)
install(FILES ${made}/gridwright.1.gz ${made}/cwd.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
if(GRIDWRIGHT_STUDIO)
  install(FILES ${made}/gridwright-studio.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT studio)
endif()

install(FILES completions/gridwright.bash RENAME gridwright
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT cli)
install(FILES completions/gridwright.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d COMPONENT cli)
# Under /usr, Debian's zsh looks in a folder of its own. The prefix is known only at the time of installing.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "(^|/_CPack_Packages/.*)/usr$" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()
]] COMPONENT cli)
install(FILES completions/gridwright.zsh RENAME _gridwright
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder} COMPONENT cli)
