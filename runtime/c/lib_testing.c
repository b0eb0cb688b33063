// The processes in which XCTest runs tests.
#define _GNU_SOURCE
#include "runtime.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Zeros, which stay shared across a fork.
void *swc_shared_memory(int64_t size) {
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) swc_out_of_memory();
  return memory;
}

// Forks a process that dies with this one.
int32_t swc_fork_worker(void) {
  fflush(NULL);
  signal(SIGCHLD, SIG_DFL); // were it ignored, the worker's status would be lost
  pid_t worker = fork();
  if (worker < 0) swc_trap(0, "Fatal error: cannot start a process for the tests");
  if (worker == 0) prctl(PR_SET_PDEATHSIG, SIGKILL);
  return worker;
}

// Returns the worker's exit status, and gives the signal that ended it, or zero.
int32_t swc_await_worker(int32_t worker, int32_t *signal) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(worker, &status, 0));
  *signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return WEXITSTATUS(status);
}

const char *swc_local_time(void) {
  static char text[64];
  struct timespec now;
  struct tm parts;
  clock_gettime(CLOCK_REALTIME, &now);
  size_t length = strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S", localtime_r(&now.tv_sec, &parts));
  snprintf(text + length, sizeof text - length, ".%03ld", now.tv_nsec / 1000000);
  return text;
}
