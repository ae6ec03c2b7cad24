#include "base/process.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <sched.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include "base/error.hpp"

namespace gridwright {
namespace {

namespace fs = std::filesystem;

fs::path program_path() {
  std::error_code failed;
  fs::path program = fs::read_symlink("/proc/self/exe", failed);
  if (!failed) return program;
  // Without /proc, as in a bare chroot, there is still the name by which it was started.
  const auto* started = reinterpret_cast<const char*>(::getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
  program = fs::canonical(started ? started : "", failed);
  if (failed) throw Error("cannot tell where the program is installed");
  return program;
}

}  // namespace

int usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::max(1, CPU_COUNT(&cores)) : 1;
}

// Page faults were a third of an ordinary fill's time. So freed memory is kept for reuse, and comes in huge pages.
void prepare_heap() {
#if defined(__GLIBC__)
  constexpr int kReserve = 192 << 20;  // addresses only, until they are touched
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 2 * kReserve);
  const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  char* const volatile reserve = static_cast<char*>(std::malloc(kReserve));
  if (reserve) madvise(reserve - reinterpret_cast<std::uintptr_t>(reserve) % page, kReserve, MADV_HUGEPAGE);
  std::free(reserve);
#endif
}

void* module_symbol(const std::string& name, const char* symbol) {
  const fs::path path = program_path().parent_path().parent_path() / "lib/gridwright" / (name + ".so");
  void* module = ::dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* address = module ? ::dlsym(module, symbol) : nullptr;
  if (!address) throw Error("cannot load the " + name + " module: " + ::dlerror());
  return address;
}

}  // namespace gridwright
