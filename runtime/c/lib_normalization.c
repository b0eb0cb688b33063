// Canonical composition (NFC) of valid UTF-8 (UAX #15), and the order of strings that follows from it.
#include "runtime.h"

#include <stdlib.h>
#include <string.h>

#include "lib_text.h"

#include "lib_normalization_tables.h"

enum { SYLLABLES = 0xAC00, LEADS = 0x1100, VOWELS = 0x1161, TAILS = 0x11A7 };
enum { LEAD_COUNT = 19, VOWEL_COUNT = 21, TAIL_COUNT = 28, SYLLABLE_COUNT = LEAD_COUNT * VOWEL_COUNT * TAIL_COUNT };

uint32_t swc_combining_class(uint32_t scalar) { return normalization_class(scalar) >> 1; }

// Whether the scalar at p neither changes nor affects what comes before it.
static inline bool is_stable(const uint8_t *p) { return leads_stable(*p) || normalization_class(scalar_at(p)) == 0; }

// False when unsure.
bool swc_is_composed(const uint8_t *bytes, int64_t count) {
  for (int64_t i = 0; i < count; i++) {
    if (leads_stable(bytes[i]) || is_continuation(bytes[i])) continue;
    uint32_t class = normalization_class(scalar_at(bytes + i));
    if (class & 1 || (class != 0 && i > 0 && class < normalization_class(scalar_at(scalar_before(bytes + i))))) return false;
  }
  return true;
}

// The composition of two scalars, or zero.
static uint32_t composition(uint32_t first, uint32_t second) {
  if (!(normalization_class(second) & 1)) return 0;
  if (first - LEADS < LEAD_COUNT && second - VOWELS < VOWEL_COUNT) {
    return SYLLABLES + ((first - LEADS) * VOWEL_COUNT + second - VOWELS) * TAIL_COUNT;
  }
  if (first - SYLLABLES < SYLLABLE_COUNT && (first - SYLLABLES) % TAIL_COUNT == 0 && second - TAILS - 1 < TAIL_COUNT - 1) {
    return first + second - TAILS;
  }
  uint64_t pair = (uint64_t)first << 21 | second;
  const uint64_t *entry = compositions;
  for (size_t count = sizeof compositions / sizeof *compositions; count > 1; count -= count / 2) {
    if (entry[count / 2] >> 21 <= pair) entry += count / 2;
  }
  return *entry >> 21 == pair ? *entry & 0x1FFFFF : 0;
}

// Adds a scalar, keeping marks in the order of their combining classes.
static int64_t add_ordered(uint32_t *scalars, int64_t count, uint32_t scalar) {
  int64_t i = count;
  uint32_t class = swc_combining_class(scalar);
  for (; class != 0 && i > 0 && swc_combining_class(scalars[i - 1]) > class; i--) scalars[i] = scalars[i - 1];
  scalars[i] = scalar;
  return count + 1;
}

// Writes the canonical decomposition, but leaves Hangul syllables whole. It has at most two scalars for each byte.
int64_t swc_decompose(const uint8_t *p, int64_t length, uint32_t *scalars) {
  const uint8_t *end = p + length;
  int64_t count = 0;
  while (p < end) {
    uint32_t scalar = read_scalar(&p);
    const uint32_t *parts = decomposition_scalars + decomposition(scalar);
    if (parts[0] == 0) count = add_ordered(scalars, count, scalar);
    for (uint32_t i = 1; i <= parts[0]; i++) count = add_ordered(scalars, count, parts[i]);
  }
  return count;
}

// Composes the text from one stable scalar up to the next.
static uint8_t *compose_segment(const uint8_t *p, const uint8_t *end, uint8_t *out) {
  uint32_t small[64];
  uint32_t *scalars = end - p <= 32 ? small : malloc((end - p) * 2 * sizeof *scalars);
  if (!scalars) swc_out_of_memory();
  int64_t count = swc_decompose(p, end - p, scalars);
  int64_t kept = 0, starter = -1;
  for (int64_t i = 0; i < count; i++) {
    uint32_t class = swc_combining_class(scalars[i]);
    bool reaches = starter >= 0 && (starter == kept - 1 || swc_combining_class(scalars[kept - 1]) < class);
    uint32_t composed = reaches ? composition(scalars[starter], scalars[i]) : 0;
    if (composed) {
      scalars[starter] = composed;
      continue;
    }
    if (class == 0) starter = kept;
    scalars[kept++] = scalars[i];
  }
  for (int64_t i = 0; i < kept; i++) out = write_scalar(out, scalars[i]);
  if (scalars != small) free(scalars);
  return out;
}

// Writes the text's NFC, which is at most three times as long.
int64_t swc_compose(const uint8_t *bytes, int64_t count, uint8_t *out) {
  uint8_t *cursor = out;
  for (const uint8_t *p = bytes, *end = bytes + count; p < end;) {
    const uint8_t *start = p;
    uint32_t first = read_scalar(&p);
    if (is_stable(start) && (p == end || is_stable(p))) {
      cursor = write_scalar(cursor, first);
      continue;
    }
    while (p < end && !is_stable(p)) read_scalar(&p);
    cursor = compose_segment(start, p, cursor);
  }
  return cursor - out;
}

static int64_t compare_bytes(const uint8_t *a, int64_t a_count, const uint8_t *b, int64_t b_count) {
  int order = memcmp(a, b, a_count < b_count ? a_count : b_count);
  return order != 0 ? order : a_count - b_count;
}

// Whether the scalar at p is the same in the text's NFC, and so is everything before it.
static inline __attribute__((always_inline)) bool is_settled(const uint8_t *p, const uint8_t *end) {
  if (p == end) return true;
  if (!is_stable(p)) return false;
  p += scalar_length(*p);
  return p == end || is_stable(p);
}

// Orders two texts by the scalars of their NFC, which is the order of its UTF-8.
int64_t swc_compare_text(const uint8_t *a, int64_t a_count, const uint8_t *b, int64_t b_count) {
  int64_t shorter = a_count < b_count ? a_count : b_count, same = 0;
  while (same + 8 <= shorter && memcmp(a + same, b + same, 8) == 0) same += 8;
  while (same < shorter && a[same] == b[same]) same++;
  int64_t order = same < shorter ? a[same] - b[same] : a_count - b_count;
  while (same < shorter && is_continuation(a[same])) same--;
  if (is_settled(a + same, a + a_count) && is_settled(b + same, b + b_count)) return order;

  uint8_t small[256];
  uint8_t *composed = (a_count + b_count) * 3 <= (int64_t)sizeof small ? small : malloc((a_count + b_count) * 3);
  if (!composed) swc_out_of_memory();
  int64_t a_length = swc_compose(a, a_count, composed);
  int64_t b_length = swc_compose(b, b_count, composed + a_length);
  order = compare_bytes(composed, a_length, composed + a_length, b_length);
  if (composed != small) free(composed);
  return order;
}
