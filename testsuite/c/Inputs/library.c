#include "library.h"

#include <pthread.h>
#include <stdlib.h>

int total = 7;
const char *motto = "onward";
_Thread_local short slots[3] = {1, 2, 3};

int probe(struct probe *result) { return result->found = total; }
handle open_handle(void) { return (handle)&total; }
int *always(int *maybe, int *certain) { return maybe ? maybe : certain; }
int widen(enum tiny tiny, signed char small, bool flag) { return tiny + small + flag; }
int format(char *buffer, size_t size, const char *pattern, va_list arguments) { return vsnprintf(buffer, size, pattern, arguments); }
int scaled(int value, int factor) { return value * factor; }
int renamed(void) { return 99; }
void finish(int status) { exit(status); }

void describe(FILE *stream, const struct node *list) {
  for (; list; list = list->next) fprintf(stream, "%s at %ld: %d\n", list->label, list->when.tv_sec, list->step(list->in));
}

static listener subscriber;
static void *subscriber_context;
static int *watched;
void subscribe(listener callback, void *context) { subscriber = callback, subscriber_context = context; }
void notify(int value) { subscriber(value, subscriber_context); }
void watch(int *cell) { watched = cell; }
void bump_watched(void) { ++*watched; }

static int twice(int x) { return 2 * x; }
int (*pick(bool doubling))(int) { return doubling ? twice : NULL; }

void *work_in_swift(void *);
void on_threads(void) {
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, work_in_swift, NULL);
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}
