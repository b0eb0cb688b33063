// Types at run time, for generic code that is compiled once. A type is a pattern, such as `Pair<_, _>`, applied to
// types. The compiler describes the patterns in one table, which passes/specialize/shared/table.go writes.
#pragma once

#include "runtime.h"

// A run of bits in the little-endian integer of `bytes` bytes at `offset`.
typedef struct {
  int64_t offset, bytes, shift, bits;
} BitField;

// What the module Representations asks about a type.
typedef struct {
  int64_t field_count, case_count;
  uint64_t packed_bits;
  int64_t is_imported, c_size;
} Measures;

// How a value lies in memory. The builtin `layout_of` makes these for the types that the compiler saw.
typedef struct {
  int64_t size, align;
  BitField niche; // never has the values from niche_start on, which an enclosing enum can use
  uint64_t niche_start, niche_count;
  BitField tag;       // of an enum
  uint64_t first_tag; // of the first case that has one
  int64_t untagged;   // the case that any other tag means, or NO_CASE
  int64_t packed;     // the tag lies in the payloads' spare bits
  Measures measures;
  int64_t instance_size, descriptor_size; // of a class
} Layout;

enum { NO_CASE = -1 };

// The first eight are the values of the builtin `kind_of`.
typedef enum {
  STRUCT, ENUM, CLASS, TUPLE, OPTIONAL, EXISTENTIAL, FUNCTION, METATYPE,
  OTHER,   // a box or an inout parameter
  UNOWNED, //
  WEAK,    //
  FRAME,   // the type arguments of a shared function; its parts are the function's values
} Kind;

// A pattern's row in the table. Names and lists are offsets into the table, and a list starts with its length.
typedef struct {
  int32_t kind, arity;
  int32_t is_c_layout; // it is the argument, laid out as C would
  int32_t names[2];   // plain and qualified, where ARGUMENT_MARK and an index stand for an argument's name
  int32_t if_never;   // the pattern to use if the last argument is Never, or NONE
  int32_t superclass; // an index into `derived`, or NONE
  int32_t derived;    // expressions in terms of the arguments, which each type evaluates at most once
  int32_t parts;      // for each field or case, an index into `derived`, or NONE
  int32_t members;    // pairs of an associated type's name and an index into `derived`
} Row;

enum { NONE = -1, ARGUMENT_MARK = 1 };

typedef struct Type Type;

// What the compiler's code does for the types of a pattern, or for one type. Both tables are class metatypes.
typedef struct {
  const void *values;    // copies and destroys; null if that is done part by part
  const void *witnesses; // has protocol requirements and class methods
} Tables;

typedef struct {
  const Row *row;
  Tables tables;
  const Layout *layout; // set if it is the same for all arguments
  Type *recent;
} Pattern;

typedef struct Member {
  int64_t name;
  Type *type;
  struct Member *next;
} Member;

struct Type {
  // Compiled code reads these, and the derived types that have been measured, which lie before it in reverse order.
  Tables tables;
  int64_t size, stride, align, is_trivial, kind;
  int64_t *offsets; // of the parts, once the type is arranged
  void *free_frames;
  Measures measures;

  Pattern *pattern;
  Type **arguments, **derived;
  Layout layout;
  bool is_static; // the compiler saw it
  bool is_measured;
  const void *descriptor, *box_descriptor;
  Type *superclass, *stand_in; // of a static class; the stand-in is its subclass for run-time classes
  Member *members;             // of a static type
  char *names[2];
  Type *next; // with the same hash
};

extern const int32_t *swc_table;

// Types are filled in on demand, under one lock if the program has threads. What is read without the lock, by compiled
// code too, is a word that is published once, after all that it leads to.
extern bool swc_types_are_contended;
extern pthread_mutex_t swc_types_lock; // recursive

static inline void lock_types(void) {
  if (swc_types_are_contended) pthread_mutex_lock(&swc_types_lock);
}

static inline void unlock_types(void) {
  if (swc_types_are_contended) pthread_mutex_unlock(&swc_types_lock);
}

#define PUBLISH(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELEASE)
#define PUBLISHED(word) __atomic_load_n(&(word), __ATOMIC_ACQUIRE)

void *swc_permanent(size_t size);
int64_t swc_list_length(int32_t list);

// These do not measure the types that they return.
Type *swc_evaluate_derived(Type *type, int64_t index);
Type *swc_evaluate_part(Type *type, int64_t index);
Type *swc_superclass(Type *type);

// Measuring gives a type its size, and arranging also the offsets of its parts and the encoding of its cases.
Type *swc_measure(Type *type);
Type *swc_arrange(Type *type);

bool swc_metatype_takes_room(Type *instance);

void swc_remember_descriptor(const void *descriptor, Type *type);
