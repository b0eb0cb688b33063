// The properties and case mappings of Unicode's scalars.
#include <strings.h>

#include "lib_text.h"

#include "lib_property_tables.h"

uint64_t swc_scalar_properties(uint32_t scalar) { return property_records[property_record(scalar)]; }
double swc_numeric_value(uint32_t scalar) { return numeric_values[numeric_value(scalar)]; }
int32_t swc_script(uint32_t scalar) { return script(scalar); }

// Zero if there is none. The name has no underscores.
int32_t swc_script_named(const char *name) {
  int32_t number = sizeof script_names / sizeof *script_names - 1;
  while (number > 0 && strcasecmp(name, script_names[number]) != 0) number--;
  return number;
}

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

// Writes at most twelve bytes, or none if the titlecase is the uppercase.
int64_t swc_titlecase(uint32_t scalar, uint8_t *out) {
  const uint16_t *mapped = titlecase_scalars + titlecase(scalar);
  uint8_t *cursor = out;
  for (uint32_t i = 1; i <= mapped[0]; i++) cursor = write_scalar(cursor, mapped[i]);
  return cursor - out;
}
