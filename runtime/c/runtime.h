// What the parts of the runtime share. The compiler writes the fast paths itself; codegen/runtime.go mirrors the
// layouts and constants here.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Object Object;

// The start of every descriptor.
typedef struct {
  void (*destroy)(Object *);
} Descriptor;

struct Object {
  const Descriptor *descriptor;
  int32_t strong; // positive while the object lives, then DYING, then DEAD
  uint32_t state; // flags, and the weak count in units of ONE_WEAK
};

enum { DYING = INT32_MIN + 1, DEAD = 0, IMMORTAL = 1 << 30 };
enum { ON_STACK = 1, FROM_MALLOC = 2, ONE_WEAK = 4 };

// There is a free list for each size up to MAX_SMALL.
enum { GRANULE = 8, MAX_SMALL = 1024, SIZES = MAX_SMALL / GRANULE + 1 };

typedef struct Block {
  struct Block *next;
} Block;

extern Block *swc_free_lists[SIZES];
Block *swc_refill(size_t size);
void *swc_allocate_large(size_t size);

// Frees an object that is marked FROM_MALLOC. It is `free` unless the program is being profiled.
extern void (*swc_free_large)(void *);

// An index into the program's table of source positions. Zero is no position.
typedef uint32_t Position;

_Noreturn void swc_trap(Position position, const char *message);
_Noreturn void swc_out_of_memory(void);

void swc_print_call_stack(void);

void swc_prepare_heap(void);

extern int swc_argc;
extern char **swc_argv;

// This is Glibc's pthread_create. The thread's stack is watched like the main one's.
int swc_create_thread(pthread_t *handle, const pthread_attr_t *attributes, void *(*start)(void *), void *argument);

// Prepares the calling thread, whose stack of `size` bytes ends at about `limit`, to free long chains and to report a
// crash, a stack overflow as such. The report runs in `room`.
enum { CRASH_ROOM = 1 << 16 };
void swc_watch_stack(uintptr_t limit, size_t size, char room[CRASH_ROOM]);

// Objects that die while the stack pointer is below this are destroyed without recursion.
extern _Thread_local uintptr_t swc_stack_floor;
