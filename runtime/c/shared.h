// Types at run time, for generic code that is compiled once. A type is a pattern, such as `Pair<_, _>`, applied to
// types. The compiler describes the patterns in one table, which passes/specialize/shared_table.go writes.
#pragma once

#include "runtime.h"

// A run of bits in the little-endian integer of `bytes` bytes at `offset`.
typedef struct {
  int64_t offset, bytes, shift, bits;
} BitField;

// How a value lies in memory. The builtin `layout_of` makes these for the types that the compiler saw.
typedef struct {
  int64_t size, align;
  BitField niche; // never has the values from niche_start on, which an enclosing enum can use
  uint64_t niche_start, niche_count;
  BitField tag;       // of an enum
  uint64_t first_tag; // of the first case that has one
  int64_t untagged;   // the case that any other tag means, or NO_CASE
  int64_t packed;     // the tag lies in the payloads' spare bits
  int64_t instance_size, descriptor_size; // of a class
} Layout;

enum { NO_CASE = -1 };
