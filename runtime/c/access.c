// The slow paths of exclusivity checking.
#include "runtime.h"

#include <stdio.h>

// An access in progress. The record lies in the frame that began it.
typedef struct Access {
  struct Access *outer;
  void *address;
  uint64_t modifies;
} Access;

_Thread_local Access *swc_accesses;

void swc_check_access(void *address, uint64_t modifies, Position position) {
  for (Access *access = swc_accesses; access; access = access->outer) {
    if (access->address == address && (modifies | access->modifies)) {
      char message[128];
      snprintf(message, sizeof message,
               "Fatal error: Simultaneous accesses to %p, but modification requires exclusive access", address);
      swc_trap(position, message);
    }
  }
}

// Ends an access that is not the innermost.
void swc_unlink_access(Access *ended) {
  Access **link = &swc_accesses;
  while (*link != ended) {
    link = &(*link)->outer;
  }
  *link = ended->outer;
}
