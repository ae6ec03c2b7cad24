# What .gw needs beyond the other formats.
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(gridwright_formats PRIVATE PkgConfig::libsodium)
