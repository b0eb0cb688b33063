// What a program that `swc profile` has built calls in place of the allocator; other programs link none of it.
// It writes the file that internal/profile reads: the counters, and at exit the objects that still live.
#define _GNU_SOURCE
#include "runtime.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>
#include <sys/wait.h>
#include <unistd.h>

// The counters of one site, in the order of ir.Cost.
typedef struct {
  int64_t allocations, copies, dynamic_calls, retains, releases, bytes;
  int64_t copy_allocations, copy_bytes; // the part that goes to copies, whose checks may be at other sites
} Row;

// A class or box. Its trace releases all that an instance holds, and leaves the instance as it is.
typedef struct {
  void (*destroy)(Object *);
  void (*trace)(Object *);
} Kind;

// It comes before each object.
typedef struct {
  uint32_t index; // in `live`
  uint32_t site;
  size_t size;
} Label;

// The site that is being charged.
_Thread_local size_t swc_site;

// Null until the heap is surveyed. Then every destructor calls it, and does nothing else.
void (*swc_surveyor)(Object *);

static Row *rows;
static size_t rows_size;
static const Kind *kinds;
static const char *path;

static pthread_mutex_t heap_lock = PTHREAD_MUTEX_INITIALIZER;
static Label **live;
static size_t live_count, live_capacity;

// The latest check that found an object shared. It counts as a copy once another object of that type is made.
static _Thread_local struct {
  const Descriptor *type;
  size_t site;
} shared;

static Label *label_of(void *object) { return (Label *)object - 1; }
static Object *object_of(Label *label) { return (Object *)(label + 1); }

static void lock(void) {
  if (!__libc_single_threaded) pthread_mutex_lock(&heap_lock);
}

static void unlock(void) {
  if (!__libc_single_threaded) pthread_mutex_unlock(&heap_lock);
}

void swc_profile_shared(Object *object) {
  if (__atomic_load_n(&object->strong, __ATOMIC_RELAXED) < IMMORTAL / 2) {
    shared.type = object->descriptor;
    shared.site = swc_site;
  }
}

void *swc_profile_allocate(const Descriptor *type, size_t size) {
  lock();
  rows[swc_site].allocations++;
  rows[swc_site].bytes += (int64_t)size;
  if (type == shared.type) {
    rows[shared.site].copies++;
    rows[swc_site].copy_allocations++;
    rows[swc_site].copy_bytes += (int64_t)size;
    shared.type = NULL;
  }
  if (live_count == live_capacity) {
    live_capacity = 2 * live_capacity + 1024;
    if (live_count > UINT32_MAX / 2 || !(live = realloc(live, live_capacity * sizeof *live))) {
      swc_out_of_memory();
    }
  }
  Label *label;
  size_t whole = sizeof *label + size;
  if (whole <= MAX_SMALL) {
    Block **list = &swc_free_lists[whole / GRANULE], *block = *list ? *list : swc_refill(whole);
    *list = block->next;
    label = (Label *)block;
  } else {
    label = swc_allocate_large(whole);
  }
  *label = (Label){(uint32_t)live_count, (uint32_t)swc_site, size};
  live[live_count++] = label;
  unlock();
  return object_of(label);
}

static void free_labelled(void *object) {
  if (swc_surveyor) return;
  lock();
  Label *label = label_of(object), *last = live[--live_count];
  last->index = label->index;
  live[label->index] = last;
  size_t whole = sizeof *label + label->size;
  if (whole <= MAX_SMALL) {
    Block **list = &swc_free_lists[whole / GRANULE], *block = (Block *)label;
    block->next = *list;
    *list = block;
  } else {
    free(label);
  }
  unlock();
}

static FILE *survey_file;

static void put(int32_t word) { fwrite_unlocked(&word, sizeof word, 1, survey_file); }

static void put_reference(Object *object) {
  if (!(object->state & ON_STACK)) put(label_of(object)->index);
  object->strong = 1;
}

// With every count at one, each release of a trace reaches a destructor, and so tells of one strong reference.
static void survey(void) {
  put((int32_t)live_count);
  for (size_t i = 0; i < live_count; i++) {
    Object *object = object_of(live[i]);
    put(live[i]->site);
    fwrite_unlocked(&live[i]->size, sizeof(size_t), 1, survey_file);
    put(object->strong);
    if (object->strong > 1) object->strong = 1; // a needless write would copy the page
  }
  swc_surveyor = put_reference;
  for (size_t i = 0; i < live_count; i++) {
    Object *object = object_of(live[i]);
    const Kind *kind = kinds;
    while (object->strong > 0 && kind->destroy && kind->destroy != object->descriptor->destroy) kind++;
    put(kind - kinds);
    if (object->strong > 0 && kind->destroy) kind->trace(object);
    put(-1);
  }
}

// The survey ruins the heap, which other threads may still use, and `exit` may have left an object half made. So a
// child process does it, and may crash.
static void finish(void) {
  lock();
  pid_t child = fork();
  unlock();
  if (child != 0) {
    if (child > 0) waitpid(child, NULL, 0);
    return;
  }
  close(STDOUT_FILENO);
  close(STDERR_FILENO);
  signal(SIGSEGV, SIG_DFL);
  mmap(rows, rows_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
  if ((survey_file = fopen(path, "a"))) {
    survey();
    fclose(survey_file);
  }
  _exit(0);
}

// The counters are mapped to the file, so that they outlast a trap or a signal. The table ends with a null Kind.
void swc_profile_start(Row *counters, size_t size, const Kind *table) {
  rows = counters, rows_size = size, kinds = table;
  path = getenv("SWC_PROFILE");
  int file = path ? open(path, O_RDWR) : -1;
  if (file < 0 || posix_fallocate(file, 0, (off_t)size) != 0 ||
      mmap(rows, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) == MAP_FAILED) {
    swc_trap(0, "Fatal error: cannot write the profile");
  }
  close(file);
  unsetenv("SWC_PROFILE");
  swc_free_large = free_labelled;
  atexit(finish);
}
