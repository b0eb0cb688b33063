// Destroys long chains of objects in bounded stack.
//
// Destruction recurses until it reaches the last quarter of the stack. From there one loop takes over: the objects
// that die during one destruction wait in a list, and are then destroyed in the order in which they died, each with
// all that it owns before the next.
#include "runtime.h"

#include <stdlib.h>

_Thread_local uintptr_t swc_stack_floor;

static _Thread_local Object **waiting, *current;
static _Thread_local size_t count, capacity;

static void push(Object *object) {
  if (count == capacity) {
    capacity = 2 * capacity + 64;
    waiting = realloc(waiting, capacity * sizeof *waiting);
    if (!waiting) {
      swc_out_of_memory();
    }
  }
  waiting[count++] = object;
}

static void reverse_from(size_t first) {
  for (size_t end = count; first + 1 < end; first++, end--) {
    Object *object = waiting[first];
    waiting[first] = waiting[end - 1];
    waiting[end - 1] = object;
  }
}

// A destroy function calls this when the stack is low, and goes on only if it returns false.
bool swc_postpone(Object *object) {
  static _Thread_local bool draining;
  if (object == current) {
    current = NULL;
    return false;
  }
  if (object->state & ON_STACK) {
    return false;
  }
  object->strong = DYING;
  push(object);
  if (!draining) {
    for (draining = true; count > 0;) {
      size_t first = --count;
      current = waiting[first];
      current->descriptor->destroy(current);
      reverse_from(first);
    }
    free(waiting);
    waiting = NULL, capacity = 0, draining = false;
  }
  return true;
}
