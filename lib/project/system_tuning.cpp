#include "project/system_tuning.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#include <sched.h>
#endif

namespace sqlexplain {

#ifdef __GLIBC__

void keep_freed_memory() {
  constexpr int kKeptBytes = 16 << 20;
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, 2 * kKeptBytes);
  // A thread's heap would otherwise grow by one system call for each page.
  mallopt(M_TOP_PAD, kKeptBytes);
}

void avoid_this_core(pthread_attr_t& attributes) {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  CPU_CLR(sched_getcpu(), &cores);
  if (CPU_COUNT(&cores) > 0) pthread_attr_setaffinity_np(&attributes, sizeof cores, &cores);
}

void allow_all_cores(pthread_t thread) {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0)
    pthread_setaffinity_np(thread, sizeof cores, &cores);
}

#else

void keep_freed_memory() {}
void avoid_this_core(pthread_attr_t& /*attributes*/) {}
void allow_all_cores(pthread_t /*thread*/) {}

#endif

}  // namespace sqlexplain
