// Reading and writing UTF-8 that is known to be valid.
#pragma once

#include <stdbool.h>
#include <stdint.h>

uint32_t swc_combining_class(uint32_t scalar);

static inline bool is_continuation(uint8_t byte) { return (byte & 0xC0) == 0x80; }
static inline int scalar_length(uint8_t lead) { return lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4; }

// Reads the scalar at *cursor and moves past it.
static inline uint32_t read_scalar(const uint8_t **cursor) {
  const uint8_t *p = *cursor;
  if (p[0] < 0x80) {
    *cursor = p + 1;
    return p[0];
  }
  if (p[0] < 0xE0) {
    *cursor = p + 2;
    return (p[0] & 0x1Fu) << 6 | (p[1] & 0x3Fu);
  }
  if (p[0] < 0xF0) {
    *cursor = p + 3;
    return (p[0] & 0x0Fu) << 12 | (p[1] & 0x3Fu) << 6 | (p[2] & 0x3Fu);
  }
  *cursor = p + 4;
  return (p[0] & 0x07u) << 18 | (p[1] & 0x3Fu) << 12 | (p[2] & 0x3Fu) << 6 | (p[3] & 0x3Fu);
}

static inline uint32_t scalar_at(const uint8_t *p) { return read_scalar(&p); }

static inline const uint8_t *scalar_before(const uint8_t *p) {
  do p--;
  while (is_continuation(*p));
  return p;
}

// Returns the end of what it wrote.
static inline uint8_t *write_scalar(uint8_t *out, uint32_t c) {
  if (c < 0x80) {
    *out++ = c;
    return out;
  }
  int rest = c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
  *out++ = (0xFF80 >> rest) | c >> 6 * rest;
  while (rest-- > 0) *out++ = 0x80 | (c >> 6 * rest & 0x3F);
  return out;
}
