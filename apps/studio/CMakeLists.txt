find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport)

# All but main, so that tests and benchmarks can drive the real windows.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.cpp */*.hpp)
list(FILTER sources EXCLUDE REGEX "/studio/main\\.cpp$")
add_library(gridwright_studio STATIC ${sources})
gridwright_unity(gridwright_studio ${sources})
target_include_directories(gridwright_studio PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(gridwright_studio PUBLIC QT_NO_KEYWORDS)
target_link_libraries(gridwright_studio PUBLIC gridwright::check gridwright::clues gridwright::edit gridwright::fill
                      gridwright::generate gridwright::help gridwright::jobs gridwright::publish gridwright::session Qt6::Widgets fmt::fmt
                      PRIVATE Qt6::PrintSupport Threads::Threads)
# The time goes in the library and in Qt, and this much code compiles twice as fast unoptimised.
target_compile_options(gridwright_studio PRIVATE -O0)
gridwright_precompile_qt(gridwright_studio)

add_executable(gridwright-studio main.cpp)
target_link_libraries(gridwright-studio PRIVATE gridwright_studio)

include(GNUInstallDirs)
install(TARGETS gridwright-studio COMPONENT studio)
install(FILES desktop/gridwright-studio.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT studio)
install(FILES desktop/gridwright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT studio)
install(FILES desktop/gridwright-studio.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        COMPONENT studio)
