// Makes each type once, from the compiler's table. Types are never freed.
#define _GNU_SOURCE
#include "shared.h"

#include <stdlib.h>
#include <string.h>

const int32_t *swc_table;
bool swc_types_are_contended;
pthread_mutex_t swc_types_lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static Pattern *patterns, *never;
static Type *root; // the frame whose derived types are those that static code names
static Type **buckets;
static size_t bucket_count, type_count;

// The operations of a type expression, with the words that follow.
enum {
  PARAMETER, // index
  APPLY,     // pattern, an expression for each argument
  MEMBER,    // name, expression
  ARGUMENT,  // index, expression
};

void *swc_permanent(size_t size) {
  void *memory = calloc(1, size ? size : 1);
  if (!memory) swc_out_of_memory();
  return memory;
}

int64_t swc_list_length(int32_t list) { return swc_table[list]; }

static int32_t list_item(int32_t list, int64_t index) { return swc_table[list + 1 + index]; }

static Type **bucket(const Pattern *pattern, Type *const *arguments) {
  uint64_t hash = (uintptr_t)pattern;
  for (int i = 0; i < pattern->row->arity; i++) hash = hash * 0x9e3779b97f4a7c15 + (uintptr_t)arguments[i];
  return &buckets[(hash * 0x9e3779b97f4a7c15 >> 32) & (bucket_count - 1)];
}

static void insert(Type *type) {
  Type **first = bucket(type->pattern, type->arguments);
  type->next = *first;
  *first = type;
}

static void grow(void) {
  Type **old = buckets;
  size_t old_count = bucket_count;
  bucket_count = old_count ? 4 * old_count : 256;
  buckets = swc_permanent(bucket_count * sizeof *buckets);
  for (size_t i = 0; i < old_count; i++) {
    for (Type *type = old[i], *next; type; type = next) {
      next = type->next;
      insert(type);
    }
  }
  free(old);
}

static bool is_instance(const Type *type, const Pattern *pattern, Type *const *arguments) {
  if (type->pattern != pattern) return false;
  for (int i = 0; i < pattern->row->arity; i++) {
    if (type->arguments[i] != arguments[i]) return false;
  }
  return true;
}

static Type *find_or_make(Pattern *pattern, Type *const *arguments) {
  const Row *row = pattern->row;
  for (Type *type = *bucket(pattern, arguments); type; type = type->next) {
    if (is_instance(type, pattern, arguments)) return type;
  }
  if (++type_count > bucket_count) grow();
  int64_t derived = swc_list_length(row->derived);
  Type **measured = swc_permanent(sizeof(Type) + (row->arity + 2 * derived) * sizeof *measured);
  Type *type = (Type *)(measured + derived);
  type->tables = pattern->tables;
  type->kind = row->kind;
  type->pattern = pattern;
  type->arguments = (Type **)(type + 1);
  type->derived = type->arguments + row->arity;
  for (int i = 0; i < row->arity; i++) type->arguments[i] = arguments[i];
  insert(type);
  return type;
}

static Type *instantiate(Pattern *pattern, Type *const *arguments) {
  const Row *row = pattern->row;
  Type *type = PUBLISHED(pattern->recent);
  if (type && is_instance(type, pattern, arguments)) return type;
  if (row->if_never != NONE && arguments[row->arity - 1]->pattern == never) {
    return instantiate(&patterns[row->if_never], arguments);
  }
  lock_types();
  type = find_or_make(pattern, arguments);
  PUBLISH(pattern->recent, type);
  unlock_types();
  return type;
}

static Type *member(Type *base, int32_t name) {
  for (const Member *m = base->members; m; m = m->next) {
    if (m->name == name) return m->type;
  }
  int32_t members = base->pattern->row->members;
  for (int64_t i = 0; i < swc_list_length(members); i += 2) {
    if (list_item(members, i) == name) return swc_evaluate_derived(base, list_item(members, i + 1));
  }
  swc_trap(0, "Fatal error: swc left out an associated type");
}

static Type *evaluate(int32_t expression, const Type *scope) {
  const int32_t *words = swc_table + expression;
  switch (words[0]) {
  case PARAMETER: return scope->arguments[words[1]];
  case MEMBER: return member(evaluate(words[2], scope), words[1]);
  case ARGUMENT: return evaluate(words[2], scope)->arguments[words[1]];
  }
  Pattern *pattern = &patterns[words[1]];
  Type *arguments[pattern->row->arity + 1];
  for (int i = 0; i < pattern->row->arity; i++) arguments[i] = evaluate(words[2 + i], scope);
  return instantiate(pattern, arguments);
}

// Threads that race here find the same type.
Type *swc_evaluate_derived(Type *type, int64_t index) {
  Type *derived = PUBLISHED(type->derived[index]);
  if (derived) return derived;
  derived = evaluate(list_item(type->pattern->row->derived, index), type);
  PUBLISH(type->derived[index], derived);
  return derived;
}

Type *swc_evaluate_part(Type *type, int64_t index) {
  int32_t derived = list_item(type->pattern->row->parts, index);
  return derived == NONE ? NULL : swc_evaluate_derived(type, derived);
}

Type *swc_superclass(Type *type) {
  int32_t derived = type->pattern->row->superclass;
  return type->is_static || derived == NONE ? type->superclass : swc_evaluate_derived(type, derived);
}

// The rest is called by compiled code.

// The table ends with the offset of each pattern's row, the pattern of Never, and the number of patterns.
void swc_shared_start(const char *table, int64_t size, bool is_threaded) {
  swc_types_are_contended = is_threaded;
  swc_table = memcpy(swc_permanent(size), table, size);
  const int32_t *end = swc_table + size / sizeof *swc_table, count = end[-1], *rows = end - 2 - count;
  patterns = swc_permanent(count * sizeof *patterns);
  for (int i = 0; i < count; i++) patterns[i].row = (const Row *)(swc_table + rows[i]);
  never = &patterns[end[-2]];
  grow();
  root = instantiate(&patterns[0], NULL);
}

void swc_define_pattern(int64_t pattern, const Layout *layout, const void *values, const void *witnesses) {
  patterns[pattern].layout = layout;
  patterns[pattern].tables = (Tables){values, witnesses};
}

void swc_define_type(int64_t index, const Layout *layout, bool is_trivial, const void *values, const void *witnesses,
                     const void *descriptor) {
  Type *type = swc_evaluate_derived(root, index);
  type->is_static = true;
  type->is_trivial = is_trivial;
  type->layout = *layout;
  type->measures = layout->measures;
  type->tables.values = values;
  if (witnesses) type->tables.witnesses = witnesses;
  type->descriptor = descriptor;
  if (descriptor) swc_remember_descriptor(descriptor, type);
}

void swc_define_member(int64_t base, int64_t name, int64_t index) {
  Type *type = swc_evaluate_derived(root, base);
  Member *m = swc_permanent(sizeof *m);
  *m = (Member){name, swc_evaluate_derived(root, index), type->members};
  type->members = m;
}

void swc_define_superclass(int64_t index, int64_t superclass, bool is_stand_in) {
  Type *type = swc_evaluate_derived(root, index);
  type->superclass = swc_evaluate_derived(root, superclass);
  if (is_stand_in) type->superclass->stand_in = type;
}

Type *swc_root(void) { return root; }

Type *swc_derived(Type *type, int64_t index) {
  Type *derived = swc_measure(swc_evaluate_derived(type, index));
  PUBLISH(((Type **)type)[~index], derived);
  return derived;
}

// Makes a frame with one more argument than `frame` has.
Type *swc_extend(Type *frame, int64_t pattern, Type *last) {
  int32_t count = frame->pattern->row->arity;
  Type *arguments[count + 1];
  for (int i = 0; i < count; i++) arguments[i] = frame->arguments[i];
  arguments[count] = last;
  return instantiate(&patterns[pattern], arguments);
}

bool swc_inherits(Type *type, const Type *ancestor) {
  while (type && type != ancestor) type = swc_superclass(type);
  return type && type->kind == CLASS;
}

void *swc_new_frame(const Type *frame) { return swc_permanent(frame->size + sizeof(void *)); }

void swc_free_frame(void *memory) { free(memory); }
