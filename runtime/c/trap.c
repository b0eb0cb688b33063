// Ends a program that went wrong, after its output and with the reason.
#define _GNU_SOURCE
#include "runtime.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

// The compiler writes these two.
extern const char *const swc_files[];
extern const struct {
  uint32_t file, line, column;
  Position caller; // the call through which it was inlined
} swc_positions[];

static void print_position(const char *before, Position position, const char *after) {
  fprintf(stderr, "%s%s:%u:%u%s", before, swc_files[swc_positions[position].file], swc_positions[position].line,
          swc_positions[position].column, after);
}

static void report(Position position, const char *text, size_t count) {
  fflush(stdout);
  if (position != 0) {
    print_position("", position, ": ");
  }
  fwrite(text, 1, count, stderr);
  fputc('\n', stderr);
  while ((position = swc_positions[position].caller) != 0) {
    print_position("  called at ", position, "\n");
  }
  swc_print_call_stack();
}

_Noreturn void swc_trap_text(Position position, const char *text, size_t count) {
  report(position, text, count);
  __builtin_trap();
}

_Noreturn void swc_trap(Position position, const char *message) { swc_trap_text(position, message, strlen(message)); }

_Noreturn void swc_out_of_memory(void) { swc_trap(0, "Fatal error: failed to allocate memory"); }

_Noreturn void swc_trap_numbers(Position position, const char *format, long a, long b, long c, long d) {
  char message[256];
  snprintf(message, sizeof message, format, a, b, c, d);
  swc_trap(position, message);
}

_Noreturn void swc_trap_index(Position position, long index, long count) {
  swc_trap_numbers(position, "Fatal error: Index out of range: %ld is not in 0..<%ld", index, count, 0, 0);
}

static _Thread_local uintptr_t stack_limit;

// Returning runs the faulting instruction again, and this time the signal ends the program.
static void on_crash(int number, siginfo_t *info, void *context) {
  (void)number, (void)context;
  // The arguments and the environment take an unknown part of the stack, and a frame reaches past its end.
  const uintptr_t slack = 2 << 20;
  bool overflow = (uintptr_t)info->si_addr - (stack_limit - slack) < 2 * slack;
  const char *message = overflow ? "Fatal error: stack overflow" : "Fatal error: invalid memory access";
  report(0, message, strlen(message));
}

void swc_watch_stack(uintptr_t limit, size_t size, char room[CRASH_ROOM]) {
  stack_limit = limit;
  swc_stack_floor = limit + size / 4;
#ifdef SWC_SANITIZE
  (void)on_crash, (void)room; // AddressSanitizer has a better report
#else
  sigaltstack(&(stack_t){.ss_sp = room, .ss_size = CRASH_ROOM}, NULL);
  static bool handled; // set before any thread starts, so that a handler of the program's own stays
  if (!handled) {
    handled = true;
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND},
              NULL);
  }
#endif
}

#ifdef SWC_SANITIZE
// AddressSanitizer calls this before it reports.
void __asan_on_error(void) { fflush(stdout); }
#endif
