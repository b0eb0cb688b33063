// Checking and repairing bytes that come from outside a String.
#include <string.h>

#include "lib_text.h"

bool swc_is_ascii(const uint8_t *bytes, int64_t count) {
  uint8_t seen = 0;
  for (int64_t i = 0; i < count; i++) seen |= bytes[i];
  return seen < 0x80;
}

// The tests below take a byte and the three before it, with zeros before the start. They do not branch, so a loop over
// them is vectorized.

static inline bool is_unfinished(uint8_t third, uint8_t second, uint8_t last) {
  return (last >= 0xC0) | (second >= 0xE0) | (third >= 0xF0);
}

static inline bool is_misplaced(uint8_t third, uint8_t second, uint8_t last, uint8_t byte) {
  bool is_unused = ((byte & 0xFE) == 0xC0) | (byte > 0xF4);
  bool is_overlong = ((last == 0xE0) & (byte < 0xA0)) | ((last == 0xF0) & (byte < 0x90));
  bool is_no_scalar = ((last == 0xED) & (byte >= 0xA0)) | ((last == 0xF4) & (byte >= 0x90));
  return (is_unfinished(third, second, last) != is_continuation(byte)) | is_unused | is_overlong | is_no_scalar;
}

static inline uint8_t before(const uint8_t *bytes, int64_t i, int distance) { return i >= distance ? bytes[i - distance] : 0; }

static inline bool is_misplaced_at(const uint8_t *bytes, int64_t i) {
  return is_misplaced(before(bytes, i, 3), before(bytes, i, 2), before(bytes, i, 1), bytes[i]);
}

static inline bool ends_unfinished(const uint8_t *bytes, int64_t count) {
  return is_unfinished(before(bytes, count, 3), before(bytes, count, 2), before(bytes, count, 1));
}

bool swc_is_utf8(const uint8_t *bytes, int64_t count) {
  if (swc_is_ascii(bytes, count)) return true;
  uint8_t faults = ends_unfinished(bytes, count);
  for (int64_t i = 0; i < 3 && i < count; i++) faults |= is_misplaced_at(bytes, i);
  for (int64_t i = 3; i < count; i++) faults |= is_misplaced(bytes[i - 3], bytes[i - 2], bytes[i - 1], bytes[i]);
  return !faults;
}

// Copies the bytes with U+FFFD for each faulty sequence, which at most triples them.
int64_t swc_repair_utf8(const uint8_t *bytes, int64_t count, uint8_t *out) {
  uint8_t *cursor = out;
  for (const uint8_t *p = bytes, *end = bytes + count; p < end;) {
    int length = 0;
    while (length < scalar_length(*p) && p + length < end && !is_misplaced_at(p, length)) length++;
    if (length == scalar_length(*p)) {
      cursor = (uint8_t *)memcpy(cursor, p, length) + length;
    } else {
      cursor = write_scalar(cursor, 0xFFFD);
    }
    p += length > 0 ? length : 1;
  }
  return cursor - out;
}
