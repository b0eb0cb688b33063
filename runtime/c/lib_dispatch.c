// For Dispatch and Foundation's threads: the calls whose arguments are C structures, and the variables of each thread.
#define _GNU_SOURCE
#include "runtime.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

pthread_mutex_t *swc_new_mutex(bool is_recursive) {
  pthread_mutex_t *mutex = malloc(sizeof *mutex);
  if (!mutex) swc_out_of_memory();
  *mutex = is_recursive ? (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP : (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  return mutex;
}

pthread_cond_t *swc_new_condition(void) {
  pthread_cond_t *condition = malloc(sizeof *condition);
  if (!condition) swc_out_of_memory();
  pthread_cond_init(condition, NULL);
  return condition;
}

static struct timespec moment(uint64_t nanoseconds) { return (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}; }

// These two take a time on the monotonic clock.
bool swc_lock_before(pthread_mutex_t *mutex, uint64_t nanoseconds) {
  struct timespec limit = moment(nanoseconds);
  return (nanoseconds == 0 ? pthread_mutex_trylock(mutex) : pthread_mutex_clocklock(mutex, CLOCK_MONOTONIC, &limit)) == 0;
}

bool swc_wait_before(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t nanoseconds) {
  struct timespec limit = moment(nanoseconds);
  return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &limit) == 0;
}

void **swc_current_thread(void) {
  static _Thread_local void *thread;
  return &thread;
}

void **swc_current_queue(void) {
  static _Thread_local void *queue;
  return &queue;
}

int32_t swc_start_thread(void *(*body)(void *), void *argument, int64_t stack_size) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  if (stack_size > 0) pthread_attr_setstacksize(&attributes, stack_size);
  pthread_t thread;
  int error = swc_create_thread(&thread, &attributes, body, argument);
  pthread_attr_destroy(&attributes);
  return error;
}
