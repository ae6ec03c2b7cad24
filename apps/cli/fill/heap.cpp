#include "cli/fill/heap.hpp"

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace gridwright::cli {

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

}  // namespace gridwright::cli
