find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
gridwright_library(web PUBLIC gridwright::formats gridwright::layout)
target_include_directories(gridwright_web SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})

# The solver is bundled here, and carried inside the program with the built-in scripts.
set(solver ${PROJECT_SOURCE_DIR}/web)
set(made ${CMAKE_CURRENT_BINARY_DIR}/solver)
set(GRIDWRIGHT_ESBUILD ${made}/node_modules/.bin/esbuild CACHE INTERNAL "")
gridwright_npm_install(${solver} ${made})
file(GLOB sources CONFIGURE_DEPENDS ${solver}/src/*.ts ${solver}/styles/*/*.css)
file(GLOB styles CONFIGURE_DEPENDS ${solver}/styles/*.css)
file(GLOB scripts CONFIGURE_DEPENDS scripts/*.mustache)
string(REPLACE "${solver}/styles/" "${made}/" bundles "${styles}")
list(APPEND bundles ${made}/solver.js ${made}/small-solver.js)
set(bundle ${GRIDWRIGHT_ESBUILD} --outdir=${made} --entry-names=[name] --bundle --minify --log-level=warning
           --target=chrome108,firefox110,safari16)
add_custom_command(OUTPUT ${bundles}
                   COMMAND ${bundle} --define:FULL_SOLVER=true solver=${solver}/src/main.ts ${styles}
                   COMMAND ${bundle} --define:FULL_SOLVER=false small-solver=${solver}/src/main.ts
                   DEPENDS ${sources} ${styles} ${solver}/tsconfig.json ${made}/node_modules/.package-lock.json
                   COMMENT "Bundling the web solver" VERBATIM)
gridwright_embed(gridwright_web web_files ${bundles} ${scripts})
