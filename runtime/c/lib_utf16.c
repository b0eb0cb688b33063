// Converting between UTF-8 and UTF-16 offsets. A scalar's code units are counted at its first byte.
#include <stdatomic.h>
#include <string.h>

#include "lib_text.h"

enum { BLOCK = 512, NEAR = 32, HINT_SHIFT = 16 };

// What a long string remembers; UTF16Offsets.swift makes room for it. Every word is a fact about the bytes that is true
// by itself, so threads that share the string may write them in any order. Appending leaves them true.
typedef struct {
  _Atomic int64_t filled;   // how many of `totals` are set
  _Atomic int64_t recent;   // the last place found: its offset, then the code units since the start of its block
  _Atomic int64_t end;      // the same for the end of the string
  _Atomic int64_t totals[]; // the code units up to the end of each whole block
} Marks;

typedef struct {
  int64_t offset, units;
} Place;

static int64_t load(_Atomic int64_t *word) { return atomic_load_explicit(word, memory_order_acquire); }
static void store(_Atomic int64_t *word, int64_t value) { atomic_store_explicit(word, value, memory_order_release); }

static int64_t units_in_byte(uint8_t byte) { return !is_continuation(byte) + (byte >= 0xF0); }

static int64_t units_in_word(const uint8_t *bytes) {
  const uint64_t ones = 0x0101010101010101;
  uint64_t word;
  memcpy(&word, bytes, 8);
  uint64_t starts = (~word >> 7 | word >> 6) & ones, pairs = (word & word << 1 & word << 2 & word << 3) >> 7 & ones;
  return (starts + pairs) * ones >> 56;
}

static int64_t count_units(const uint8_t *bytes, int64_t from, int64_t to) {
  int64_t units = 0;
  for (; from + 8 <= to; from += 8) units += units_in_word(bytes + from);
  for (; from < to; from++) units += units_in_byte(bytes[from]);
  return units;
}

// The marks before the block must be filled.
static Place block_start(Marks *marks, int64_t block) {
  return (Place){block * BLOCK, block > 0 ? load(&marks->totals[block - 1]) : 0};
}

static void fill_marks(Marks *marks, const uint8_t *bytes, int64_t blocks) {
  for (int64_t block = load(&marks->filled); block < blocks; block++) {
    Place start = block_start(marks, block);
    store(&marks->totals[block], start.units + count_units(bytes, start.offset, start.offset + BLOCK));
    store(&marks->filled, block + 1);
  }
}

static Place recall(Marks *marks, _Atomic int64_t *hint) {
  int64_t word = load(hint), offset = word >> HINT_SHIFT;
  return (Place){offset, block_start(marks, offset / BLOCK).units + (word & ((1 << HINT_SHIFT) - 1))};
}

static void remember(Marks *marks, _Atomic int64_t *hint, Place place) {
  store(hint, place.offset << HINT_SHIFT | (place.units - block_start(marks, place.offset / BLOCK).units));
}

// The code units before a byte offset. The marks may be null.
int64_t swc_utf16_offset(const uint8_t *bytes, int64_t count, Marks *marks, int64_t offset) {
  if (!marks || offset < NEAR) return count_units(bytes, 0, offset);
  fill_marks(marks, bytes, offset / BLOCK);
  _Atomic int64_t *hint = offset == count ? &marks->end : &marks->recent;
  Place known = recall(marks, hint);
  if (known.offset == offset) return known.units;
  if (known.offset > offset + NEAR || known.offset < offset / BLOCK * BLOCK) known = block_start(marks, offset / BLOCK);
  int64_t units = known.units + count_units(bytes, known.offset, offset) - count_units(bytes, offset, known.offset);
  remember(marks, hint, (Place){offset, units});
  return units;
}

// A place at most a block before the code unit `target`, or just after it.
static Place place_near(Marks *marks, int64_t blocks, int64_t target) {
  Place recent = recall(marks, &marks->recent);
  if (target - NEAR <= recent.units && recent.units <= target + NEAR) return recent;
  int64_t block = 0;
  for (int64_t candidates = blocks + 1; candidates > 1; candidates -= candidates / 2) {
    block += block_start(marks, block + candidates / 2).units <= target ? candidates / 2 : 0;
  }
  return block_start(marks, block);
}

// Twice the offset of the scalar that has a code unit, plus one if it is the scalar's second. Past the end it is -1.
int64_t swc_utf16_position(const uint8_t *bytes, int64_t count, Marks *marks, int64_t target) {
  Place at = {0, 0};
  if (marks) {
    // A code unit takes at most three bytes, so the rest of the string can wait.
    int64_t reach = 3 * target + 4, blocks = (reach < count ? reach : count) / BLOCK;
    fill_marks(marks, bytes, blocks);
    at = place_near(marks, blocks, target);
  }
  while (at.units > target) at.units -= units_in_byte(bytes[--at.offset]);
  for (; at.offset + 8 <= count && at.units + 9 <= target; at.offset += 8) at.units += units_in_word(bytes + at.offset);
  for (; at.offset < count && at.units + units_in_byte(bytes[at.offset]) <= target; at.offset++) {
    at.units += units_in_byte(bytes[at.offset]);
  }
  if (marks) remember(marks, &marks->recent, at);
  return at.offset == count && at.units < target ? -1 : 2 * at.offset + target - at.units;
}
