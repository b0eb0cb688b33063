// Unicode's algorithms over valid UTF-8: grapheme clusters (UAX #29), NFC (UAX #15), properties and case.
#include <stdlib.h>
#include <string.h>

#include "lib_text.h"
#include "lib_unicode_tables.h"

// MARK: Properties

uint64_t swc_scalar_properties(uint32_t scalar) { return property_records[property_record(scalar)]; }
double swc_numeric_value(uint32_t scalar) { return numeric_values[numeric_value(scalar)]; }
uint32_t swc_combining_class(uint32_t scalar) { return normalization_class(scalar) >> 1; }

// The result is at most three times as long.
int64_t swc_map_case(const uint8_t *bytes, int64_t count, bool to_upper, uint8_t *out) {
  uint8_t *cursor = out;
  uint8_t first = to_upper ? 'a' : 'A', seen = 0;
  for (int64_t i = 0; i < count; i++) {
    seen |= bytes[i];
    out[i] = (uint8_t)(bytes[i] - first) < 26 ? bytes[i] ^ 32 : bytes[i];
  }
  if (seen < 0x80) return count;
  for (const uint8_t *p = bytes, *end = bytes + count; p < end;) {
    uint32_t c = read_scalar(&p);
    if (c < 0x80) {
      *cursor++ = c - first < 26 ? c ^ 32 : c;
      continue;
    }
    const uint32_t *mapped = to_upper ? uppercase_scalars + uppercase(c) : lowercase_scalars + lowercase(c);
    if (mapped[0] == 0) cursor = write_scalar(cursor, c);
    for (uint32_t i = 1; i <= mapped[0]; i++) cursor = write_scalar(cursor, mapped[i]);
  }
  return cursor - out;
}

// MARK: Grapheme clusters

static bool is_extension(uint32_t class) { return class >= GRAPHEME_EXTEND; }
static bool is_control(uint32_t class) { return class >= GRAPHEME_CR && class <= GRAPHEME_CONTROL; }

// Whether a pictograph, any extensions and a joiner end at p.
static bool ends_joined_pictograph(const uint8_t *start, const uint8_t *p) {
  for (p = scalar_before(p); p > start;) {
    p = scalar_before(p);
    uint32_t class = grapheme_class(scalar_at(p));
    if (class != GRAPHEME_EXTEND && class != GRAPHEME_VIRAMA) return class == GRAPHEME_EXTENDED_PICTOGRAPHIC;
  }
  return false;
}

// Whether a consonant and then marks that include a virama end at p.
static bool ends_open_conjunct(const uint8_t *start, const uint8_t *p) {
  bool has_virama = false;
  while (p > start) {
    p = scalar_before(p);
    uint32_t scalar = scalar_at(p), class = grapheme_class(scalar);
    if (!is_extension(class)) return has_virama && class == GRAPHEME_CONSONANT;
    if (class == GRAPHEME_EXTEND && swc_combining_class(scalar) == 0) return false;
    has_virama |= class == GRAPHEME_VIRAMA;
  }
  return false;
}

static bool ends_half_flag(const uint8_t *start, const uint8_t *p) {
  bool odd = false;
  while (p > start && grapheme_class(scalar_at(p = scalar_before(p))) == GRAPHEME_REGIONAL_INDICATOR) odd = !odd;
  return odd;
}

// Whether the scalar at p continues the cluster. The rules look back no further than start.
static inline bool continues(uint32_t before, uint32_t after, const uint8_t *start, const uint8_t *p) {
  if ((before | after) == GRAPHEME_OTHER) return false;
  if (is_control(before) || is_control(after)) return before == GRAPHEME_CR && after == GRAPHEME_LF;
  if (after >= GRAPHEME_SPACINGMARK || before == GRAPHEME_PREPEND) return true;
  switch (after) {
    case GRAPHEME_L:
    case GRAPHEME_LV:
    case GRAPHEME_LVT: return before == GRAPHEME_L;
    case GRAPHEME_V: return before == GRAPHEME_L || before == GRAPHEME_LV || before == GRAPHEME_V;
    case GRAPHEME_T: return before == GRAPHEME_LV || before == GRAPHEME_V || before == GRAPHEME_LVT || before == GRAPHEME_T;
    case GRAPHEME_EXTENDED_PICTOGRAPHIC: return before == GRAPHEME_ZWJ && ends_joined_pictograph(start, p);
    case GRAPHEME_CONSONANT: return is_extension(before) && ends_open_conjunct(start, p);
    case GRAPHEME_REGIONAL_INDICATOR: return ends_half_flag(start, p);
    default: return false;
  }
}

int64_t swc_grapheme_length(const uint8_t *bytes, int64_t count) {
  const uint8_t *p = bytes, *end = bytes + count;
  uint32_t before = grapheme_class(read_scalar(&p));
  while (p < end) {
    const uint8_t *next = p;
    uint32_t after = grapheme_class(read_scalar(&next));
    if (!continues(before, after, bytes, p)) break;
    before = after;
    p = next;
  }
  return p - bytes;
}

// The count may end inside a scalar, whose other bytes then follow.
int64_t swc_last_grapheme_length(const uint8_t *bytes, int64_t count) {
  const uint8_t *p = scalar_before(bytes + count);
  while (p > bytes) {
    const uint8_t *previous = scalar_before(p);
    if (!continues(grapheme_class(scalar_at(previous)), grapheme_class(scalar_at(p)), bytes, p)) break;
    p = previous;
  }
  return bytes + count - p;
}

// The number of clusters that end within the first `stop` bytes.
int64_t swc_grapheme_count(const uint8_t *bytes, int64_t stop, int64_t count) {
  int64_t clusters = 0, offset = 0;
  while (offset < stop && is_continuation(bytes[offset])) offset++;
  while (offset < stop) {
    uint64_t word;
    if (offset + 8 < stop && (memcpy(&word, bytes + offset, 8), !(word & 0x8080808080808080)) &&
        !(((word ^ 0x0D0D0D0D0D0D0D0D) - 0x0101010101010101) & 0x8080808080808080)) {
      // Eight ASCII bytes and no CR: only the last could be joined by what follows.
      offset += 7;
      clusters += 7;
      continue;
    }
    bool is_lone = bytes[offset] != '\r' && offset + 1 < count && (bytes[offset] | bytes[offset + 1]) < 0x80;
    offset += is_lone ? 1 : swc_grapheme_length(bytes + offset, count - offset);
    clusters += offset <= stop;
  }
  return clusters;
}

// MARK: Normalization

enum { SYLLABLES = 0xAC00, LEADS = 0x1100, VOWELS = 0x1161, TAILS = 0x11A7 };
enum { LEAD_COUNT = 19, VOWEL_COUNT = 21, TAIL_COUNT = 28, SYLLABLE_COUNT = LEAD_COUNT * VOWEL_COUNT * TAIL_COUNT };

// Whether the scalar at p neither changes nor affects what comes before it. All below U+0300 are like that.
static bool is_stable(const uint8_t *p) { return *p < 0xCC || normalization_class(scalar_at(p)) == 0; }

// False when unsure.
bool swc_is_composed(const uint8_t *bytes, int64_t count) {
  uint32_t previous = 0;
  for (const uint8_t *p = bytes, *end = bytes + count; p < end;) {
    uint32_t scalar = read_scalar(&p), class = scalar < 0x300 ? 0 : normalization_class(scalar);
    if (class & 1 || (class != 0 && class < previous)) return false;
    previous = class;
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
  if (!scalars) abort();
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
  read_scalar(&p);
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
  if (!composed) abort();
  int64_t a_length = swc_compose(a, a_count, composed);
  int64_t b_length = swc_compose(b, b_count, composed + a_length);
  order = compare_bytes(composed, a_length, composed + a_length, b_length);
  if (composed != small) free(composed);
  return order;
}
