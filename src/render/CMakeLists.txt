pkg_check_modules(drawing REQUIRED IMPORTED_TARGET pangocairo pangofc cairo-pdf cairo-svg gdk-pixbuf-2.0)
find_library(HYPHEN_LIBRARY hyphen REQUIRED)
gridwright_library(render PUBLIC gridwright::layout PRIVATE PkgConfig::drawing ${HYPHEN_LIBRARY})
