#include <dlfcn.h>

#include <filesystem>

#include "base/error.hpp"
#include "render/renderer.hpp"

namespace gridwright {
namespace {

using Factory = Renderer* (*)();

/// In lib/gridwright beside the program's bin folder; or, for a program that lives elsewhere, where it was built.
std::filesystem::path module_path() {
  namespace fs = std::filesystem;
  const fs::path built = BUILT_MODULE;
  std::error_code failed;
  const fs::path program = fs::read_symlink("/proc/self/exe", failed);
  const fs::path beside = program.parent_path().parent_path() / "lib/gridwright" / built.filename();
  return !failed && program.parent_path().filename() == "bin" && fs::exists(beside, failed) ? beside : built;
}

// The module is never unloaded, since GLib's types can't be.
Factory load_factory() {
  void* module = ::dlopen(module_path().c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* factory = module ? ::dlsym(module, "gridwright_new_renderer") : nullptr;
  if (!factory) throw Error(std::string("cannot load the drawing module: ") + ::dlerror());
  return reinterpret_cast<Factory>(factory);
}

}  // namespace

std::unique_ptr<Renderer> make_renderer() {
  static const Factory factory = load_factory();
  return std::unique_ptr<Renderer>(factory());
}

}  // namespace gridwright
