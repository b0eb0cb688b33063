// What the library needs from the process and the system.
#define _GNU_SOURCE
#include "runtime.h"

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/random.h>
#include <sys/single_threaded.h>
#include <time.h>
#include <unistd.h>

int32_t swc_argument_count(void) { return swc_argc; }
char **swc_arguments(void) { return swc_argv; }
char **swc_environment(void) { return environ; }

// Short writes go byte by byte into stdio's buffer, which needs no call unless it is full or line-buffered.
void swc_write(const char *bytes, int64_t count) {
  if (!__libc_single_threaded) {
    fwrite(bytes, 1, count, stdout);
  } else if (count > 8) {
    fwrite_unlocked(bytes, 1, count, stdout);
  } else {
    for (int64_t i = 0; i < count; i++) putc_unlocked(bytes[i], stdout);
  }
}

const char *swc_read_line(int64_t *count) {
  static _Thread_local char *line;
  static _Thread_local size_t capacity;
  do {
    errno = 0;
    *count = getline(&line, &capacity, stdin);
  } while (*count < 0 && errno == EINTR);
  return *count > 0 ? line : NULL;
}

void *swc_allocate_bytes(int64_t count, int64_t alignment) {
  if (count < 0) return NULL;
  return alignment <= 16 ? malloc(count) : aligned_alloc(alignment, (count + alignment - 1) & -alignment);
}

// The kernel gives each process 16 random bytes, of which libc's stack protector takes the first eight.
uint64_t swc_hash_seed(void) {
  static uint64_t seed;
  if (seed == 0) memcpy(&seed, (const char *)getauxval(AT_RANDOM) + 8, sizeof seed);
  return seed;
}

// Entropy is fetched 256 bytes at a time, the most that one call gives.
uint64_t swc_random(void) {
  static _Thread_local uint64_t pool[32];
  static _Thread_local int remaining;
  if (remaining == 0) {
    if (getentropy(pool, sizeof pool) != 0) abort();
    remaining = sizeof pool / sizeof *pool;
  }
  return pool[--remaining];
}

int64_t swc_clock_nanoseconds(int32_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1000000000 + now.tv_nsec;
}

FILE *swc_standard_stream(int32_t descriptor) { return descriptor == 0 ? stdin : descriptor == 1 ? stdout : stderr; }

// Swift cannot call a variadic function, so these fix the arguments.
int32_t swc_format_word(char *out, int64_t size, const char *format, int64_t value) { return snprintf(out, size, format, value); }
int32_t swc_format_double(char *out, int64_t size, const char *format, double value) { return snprintf(out, size, format, value); }
