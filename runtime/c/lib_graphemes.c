// Grapheme clusters in valid UTF-8 (UAX #29).
#include <string.h>

#include "lib_text.h"

#include "lib_grapheme_tables.h"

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

// Whether two scalars are in different clusters, as far as their first bytes tell.
static inline bool surely_parted(uint8_t first, uint8_t second) {
  return first != '\r' && leads_solitary(first) && leads_solitary(second);
}

__attribute__((noinline)) static int64_t length_by_rules(const uint8_t *bytes, int64_t count) {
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

int64_t swc_grapheme_length(const uint8_t *bytes, int64_t count) {
  int length = scalar_length(bytes[0]);
  return length >= count || surely_parted(bytes[0], bytes[length]) ? length : length_by_rules(bytes, count);
}

// The count may end inside a scalar, whose other bytes then follow.
int64_t swc_last_grapheme_length(const uint8_t *bytes, int64_t count) {
  const uint8_t *p = scalar_before(bytes + count);
  while (p > bytes) {
    const uint8_t *previous = scalar_before(p);
    if (surely_parted(*previous, *p)) break;
    if (!continues(grapheme_class(scalar_at(previous)), grapheme_class(scalar_at(p)), bytes, p)) break;
    p = previous;
  }
  return bytes + count - p;
}

static bool is_ascii_without_return(const uint8_t *bytes) {
  const uint64_t ones = 0x0101010101010101;
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return !((word | ((word ^ ones * '\r') - ones)) & ones * 0x80);
}

typedef struct {
  int64_t clusters, offset;
} Progress;

// Passes over clusters, up to the end of the bytes or the most that are wanted.
static inline Progress advance(const uint8_t *bytes, int64_t count, int64_t most) {
  Progress at = {0, 0};
  while (at.offset < count && at.clusters < most) {
    // Of eight such bytes, only the last could be joined by what follows.
    if (bytes[at.offset] < 0x80 && at.offset + 8 <= count && at.clusters + 7 <= most && is_ascii_without_return(bytes + at.offset)) {
      at = (Progress){at.clusters + 7, at.offset + 7};
    } else {
      at = (Progress){at.clusters + 1, at.offset + swc_grapheme_length(bytes + at.offset, count - at.offset)};
    }
  }
  return at;
}

int64_t swc_grapheme_count(const uint8_t *bytes, int64_t count) { return advance(bytes, count, INT64_MAX).clusters; }

// The length of so many clusters, or -1 if there are fewer.
int64_t swc_skip_graphemes(const uint8_t *bytes, int64_t count, int64_t clusters) {
  Progress at = advance(bytes, count, clusters);
  return at.clusters == clusters ? at.offset : -1;
}
