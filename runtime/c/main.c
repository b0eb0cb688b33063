// Starts and ends a program.
#include "runtime.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

int swc_argc;
char **swc_argv;

void swc_main(void);

#ifdef SWC_STATS
struct {
  int64_t allocations, retains, releases, dynamic_calls, destructions;
} swc_stats;

static void print_stats(void) {
  fflush(stdout);
  fprintf(stderr,
          "allocations: %" PRId64 "\nretains: %" PRId64 "\nreleases: %" PRId64 "\ndynamic calls: %" PRId64
          "\nlive objects: %" PRId64 "\n",
          swc_stats.allocations, swc_stats.retains, swc_stats.releases, swc_stats.dynamic_calls,
          swc_stats.allocations - swc_stats.destructions);
}
#endif

#ifdef SWC_SANITIZE
void __lsan_do_leak_check(void);

// A program that calls exit leaves its locals behind, and those are no leaks.
const char *__asan_default_options(void) { return "leak_check_at_exit=0"; }
#endif

static size_t stack_size(void) {
  const size_t most = (size_t)1 << 30;
  struct rlimit limit;
  return getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < most ? limit.rlim_cur : most;
}

int main(int argc, char **argv) {
  swc_argc = argc;
  swc_argv = argv;
  size_t size = stack_size();
  static char room[CRASH_ROOM];
  swc_watch_stack((uintptr_t)__builtin_frame_address(0) - size, size, room);
  swc_prepare_heap();
#ifdef SWC_STATS
  atexit(print_stats);
#endif
  swc_main();
  fflush(stdout);
#ifdef SWC_SANITIZE
  __lsan_do_leak_check();
#endif
  return 0;
}
