// Checking and repairing bytes that come from outside a String.
#include <string.h>

#include "lib_text.h"

bool swc_is_ascii(const uint8_t *bytes, int64_t count) {
  uint8_t seen = 0;
  for (int64_t i = 0; i < count; i++) seen |= bytes[i];
  return seen < 0x80;
}

// The length of the valid sequence at p, or the negated length of the longest start of one.
static int sequence_length(const uint8_t *p, const uint8_t *end) {
  uint8_t lead = p[0];
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return -1;
  int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
  uint8_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  uint8_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (p + 1 == end || p[1] < low || p[1] > high) return -1;
  for (int i = 2; i < length; i++) {
    if (p + i == end || !is_continuation(p[i])) return -i;
  }
  return length;
}

bool swc_is_utf8(const uint8_t *bytes, int64_t count) {
  if (swc_is_ascii(bytes, count)) return true;
  for (const uint8_t *p = bytes, *end = bytes + count; p < end;) {
    int length = sequence_length(p, end);
    if (length < 0) return false;
    p += length;
  }
  return true;
}

// Copies the bytes with U+FFFD for each faulty sequence, which at most triples them.
int64_t swc_repair_utf8(const uint8_t *bytes, int64_t count, uint8_t *out) {
  uint8_t *cursor = out;
  for (const uint8_t *p = bytes, *end = bytes + count; p < end;) {
    int length = sequence_length(p, end);
    if (length < 0) {
      cursor = write_scalar(cursor, 0xFFFD);
      p -= length;
    } else {
      memcpy(cursor, p, length);
      cursor += length;
      p += length;
    }
  }
  return cursor - out;
}
