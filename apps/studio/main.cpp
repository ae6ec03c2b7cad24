#include <QApplication>
#include <iostream>

#include "base/version.hpp"
#include "studio/shell/studio.hpp"

namespace {

constexpr const char* kUsage =
    "Usage: gridwright-studio [FILE...]\n\n"
    "Opens puzzles in any format, word lists, clue pools, books and help trees; with no file, the start window.\n";

bool has_display() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == "--help" || first == "-h") return (std::cout << kUsage) ? 0 : 2;
  if (first == "--version") return (std::cout << "gridwright-studio " << gridwright::program_version() << '\n') ? 0 : 2;
  if (!has_display()) {
    std::cerr << "gridwright-studio: there is no display to open a window on; `gridwright` works without one\n";
    return 2;
  }

  QApplication application(argc, argv);
  std::vector<std::string> files(argv + 1, argv + argc);
  if (!files.empty() && files[0] == "--") {
    files.erase(files.begin());
  } else if (!files.empty() && files[0].starts_with('-')) {
    std::cerr << "gridwright-studio: there is no option " << files[0] << "\n" << kUsage;
    return 2;
  }
  gridwright::studio::Studio studio;
  studio.begin(files);
  return QApplication::exec();
}
