// What the parts of the runtime share. The compiler writes the fast paths itself; codegen/runtime.go mirrors the
// layouts and constants here.
#pragma once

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

enum { DYING = INT32_MIN + 1, DEAD = 0 };
enum { ON_STACK = 1, FROM_MALLOC = 2, ONE_WEAK = 4 };

// An index into the program's table of source positions. Zero is no position.
typedef uint32_t Position;

_Noreturn void swc_trap(Position position, const char *message);

void swc_print_call_stack(void);

// Reports a crash, and a stack overflow as such. The stack ends at about `limit`.
void swc_catch_crashes(uintptr_t limit);

// Objects that die while the stack pointer is below this are destroyed without recursion.
extern _Thread_local uintptr_t swc_stack_floor;
