// What a program that starts threads calls in place of the fast paths that assume a single one.
#define _GNU_SOURCE
#include "runtime.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

typedef struct {
  void *(*start)(void *);
  void *argument;
  char room[CRASH_ROOM];
} Thread;

static void end_thread(void *thread) {
#ifndef SWC_SANITIZE
  sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
#endif
  free(thread);
}

static void *run_thread(void *argument) {
  Thread *thread = argument;
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    void *limit;
    size_t size;
    pthread_attr_getstack(&attributes, &limit, &size);
    pthread_attr_destroy(&attributes);
    swc_watch_stack((uintptr_t)limit, size, thread->room);
  }
  void *result;
  pthread_cleanup_push(end_thread, thread);
  result = thread->start(thread->argument);
  pthread_cleanup_pop(true);
  return result;
}

int swc_create_thread(pthread_t *handle, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
  Thread *thread = malloc(sizeof *thread);
  if (!thread) {
    return EAGAIN;
  }
  thread->start = start, thread->argument = argument;
  int failure = pthread_create(handle, attributes, run_thread, thread);
  if (failure != 0) {
    free(thread);
  }
  return failure;
}

// Orders the end of an object against the end of its last weak reference. Whichever is later frees it.
static pthread_mutex_t weak_lock = PTHREAD_MUTEX_INITIALIZER;

void swc_free_atomically(Object *object) {
  uint32_t state = __atomic_load_n(&object->state, __ATOMIC_ACQUIRE);
  if (state >= ONE_WEAK) {
    pthread_mutex_lock(&weak_lock);
    __atomic_store_n(&object->strong, DEAD, __ATOMIC_RELAXED);
    state = __atomic_load_n(&object->state, __ATOMIC_ACQUIRE);
    pthread_mutex_unlock(&weak_lock);
  }
  if (state == FROM_MALLOC) {
    swc_free_large(object);
  }
}

void swc_release_weak_atomically(Object *object) {
  pthread_mutex_lock(&weak_lock);
  bool dead = __atomic_load_n(&object->strong, __ATOMIC_RELAXED) == DEAD;
  uint32_t state = __atomic_sub_fetch(&object->state, ONE_WEAK, __ATOMIC_ACQ_REL);
  pthread_mutex_unlock(&weak_lock);
  if (dead && state == FROM_MALLOC) {
    swc_free_large(object);
  }
}

// Returns the object with one more strong reference, or null if it no longer lives.
Object *swc_strengthen_atomically(Object *object) {
  int32_t count = __atomic_load_n(&object->strong, __ATOMIC_RELAXED);
  while (count > 0 && !__atomic_compare_exchange_n(&object->strong, &count, count + 1, true, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)) {
  }
  return count > 0 ? object : NULL;
}

// Lowers the strong count, and reports whether the reference was the last. The count then goes straight to DYING,
// so that no weak reference sees it alive or DEAD.
bool swc_release_atomically(Object *object) {
  int32_t count = __atomic_load_n(&object->strong, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(&object->strong, &count, count == 1 ? DYING : count - 1, true, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED)) {
  }
  return count == 1;
}

// Runs a global's initializer unless another thread has.
void swc_initialize_once(uint8_t *flag, void (*initialize)(Position), Position position) {
  enum { READY = 1, RUNNING = 2 };
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static pthread_cond_t finished = PTHREAD_COND_INITIALIZER;
  pthread_mutex_lock(&lock);
  if (*flag == 0) {
    __atomic_store_n(flag, RUNNING, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&lock);
    initialize(position);
    pthread_mutex_lock(&lock);
    __atomic_store_n(flag, READY, __ATOMIC_RELEASE);
    pthread_cond_broadcast(&finished);
  }
  while (*flag != READY) {
    pthread_cond_wait(&finished, &lock);
  }
  pthread_mutex_unlock(&lock);
}
