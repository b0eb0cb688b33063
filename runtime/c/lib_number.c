// Numbers to and from text.
#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "lib_float_tables.h"

typedef unsigned __int128 uint128_t;

// Writes the digits so that they stop at `end`, and returns how many there are.
int64_t swc_format_integer(char *end, uint64_t value, int64_t radix, bool uppercase) {
  char *p = end;
  if (radix == 10) {
    for (; value >= 100; value /= 100) {
      uint32_t pair = value % 100;
      *--p = '0' + pair % 10;
      *--p = '0' + pair / 10;
    }
    if (value >= 10) *--p = '0' + value % 10, value /= 10;
    *--p = '0' + value;
    return end - p;
  }
  bool is_power_of_two = (radix & (radix - 1)) == 0;
  do {
    uint64_t rest = is_power_of_two ? value >> __builtin_ctzll(radix) : value / radix;
    int digit = value - rest * radix;
    *--p = digit < 10 ? '0' + digit : (uppercase ? 'A' : 'a') + digit - 10;
    value = rest;
  } while (value != 0);
  return end - p;
}

static int floor_log2_of_power_of_ten(int power) { return power * 1741647 >> 19; }

// The leading 128 bits of the product with a power of ten's leading bits.
static uint128_t scale(uint64_t value, int power) {
  __auto_type factor = powers_of_ten[power - LEAST_POWER];
  return (uint128_t)value * factor.high + ((uint128_t)value * factor.low >> 64);
}

// The last bit says whether anything was lost.
static uint64_t scale_to_odd(uint64_t value, int power) {
  uint128_t product = scale(value, power);
  return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

typedef struct {
  uint64_t digits;
  int exponent;
} Decimal;

// The shortest decimal that reads back as significand * 2^exponent, and the nearest of those. This is Giulietti's
// Schubfach method: scale so that the rounding interval holds at least one integer and at most one multiple of ten.
static Decimal shortest(uint64_t significand, int exponent, bool is_closer_below) {
  int power = (exponent * 1262611 - (is_closer_below ? 524031 : 0)) >> 22;
  int shift = exponent + floor_log2_of_power_of_ten(-power) + 1;
  uint64_t is_odd = significand & 1;
  uint64_t low = scale_to_odd((4 * significand - 2 + is_closer_below) << shift, -power) + is_odd;
  uint64_t quarters = scale_to_odd(4 * significand << shift, -power);
  uint64_t high = scale_to_odd((4 * significand + 2) << shift, -power) - is_odd;

  uint64_t units = quarters / 4, tens = units / 10;
  if (tens > 0 && low <= 40 * tens) return (Decimal){tens, power + 1};
  if (tens > 0 && 40 * tens + 40 <= high) return (Decimal){tens + 1, power + 1};
  bool down_fits = low <= 4 * units, up_fits = 4 * units + 4 <= high;
  bool up_is_nearer = quarters + (units & 1) > 4 * units + 2;
  return (Decimal){units + (down_fits == up_fits ? up_is_nearer : up_fits), power};
}

static Decimal shortest_of_bits(uint64_t bits, int fraction_width, int bias) {
  uint64_t fraction = bits & ((1ull << fraction_width) - 1);
  int biased = bits >> fraction_width;
  Decimal decimal = biased == 0 ? shortest(fraction, 1 - bias - fraction_width, false)
                                : shortest(fraction | 1ull << fraction_width, biased - bias - fraction_width,
                                           fraction == 0 && biased > 1);
  for (; decimal.digits % 10000 == 0; decimal.digits /= 10000) decimal.exponent += 4;
  for (; decimal.digits % 10 == 0; decimal.digits /= 10) decimal.exponent++;
  return decimal;
}

static char *append(char *out, const char *text, int count) { return (char *)memcpy(out, text, count) + count; }
static char *append_zeros(char *out, int count) { return (char *)memset(out, '0', count) + count; }

// Writes Swift's description of a Double, or of the Float that it holds, in at most 32 bytes.
int64_t swc_format_float(char *buffer, double value, bool is_single) {
  if (isnan(value)) return append(buffer, "nan", 3) - buffer;
  char *out = buffer;
  if (signbit(value)) *out++ = '-', value = -value;
  if (isinf(value) || value == 0) return append(out, value == 0 ? "0.0" : "inf", 3) - buffer;

  union { double wide; uint64_t wide_bits; } as_double = {value};
  union { float narrow; uint32_t narrow_bits; } as_float = {(float)value};
  Decimal decimal = is_single ? shortest_of_bits(as_float.narrow_bits, 23, 127) : shortest_of_bits(as_double.wide_bits, 52, 1023);
  char text[20];
  int count = swc_format_integer(text + sizeof text, decimal.digits, 10, false);
  const char *digits = text + sizeof text - count;
  int whole = count + decimal.exponent;

  if (whole < -3 || value > (is_single ? 0x1p24 : 0x1p53)) {
    *out++ = digits[0];
    if (count > 1) out = append(append(out, ".", 1), digits + 1, count - 1);
    out = append(out, whole > 0 ? "e+00" : "e-00", 4) + (abs(whole - 1) >= 100);
    swc_format_integer(out, abs(whole - 1), 10, false);
  } else if (whole <= 0) {
    out = append(append_zeros(append(out, "0.", 2), -whole), digits, count);
  } else if (whole < count) {
    out = append(append(append(out, digits, whole), ".", 1), digits + whole, count - whole);
  } else {
    out = append(append_zeros(append(out, digits, count), whole - count), ".0", 2);
  }
  return out - buffer;
}

// Reads up to 19 digits with an optional point, unless the result is too near a tie to round from 128 bits.
static bool parse_plain(const char *p, const char *end, double *result) {
  uint64_t digits = 0;
  int count = 0;
  const char *point = NULL;
  for (; p < end; p++) {
    if (*p == '.' && !point) {
      point = p;
      continue;
    }
    if ((unsigned)(*p - '0') > 9 || ++count > 19) return false;
    digits = digits * 10 + (*p - '0');
  }
  if (digits == 0) return *result = 0, count > 0;
  int power = point ? point + 1 - end : 0, zeros = __builtin_clzll(digits);
  uint128_t product = scale(digits << zeros, power);
  int is_short = !(product >> 127);
  product <<= is_short;
  uint128_t half = (uint128_t)1 << 74, dropped = product & (2 * half - 1);
  if (dropped - half + 8 <= 16) return false;
  // A carry out of the significand moves into the exponent, as it should.
  uint64_t exponent = 1023 + 63 + floor_log2_of_power_of_ten(power) - zeros - is_short;
  uint64_t bits = (exponent << 52) + (uint64_t)(product >> 75) + (dropped > half);
  memcpy(result, &bits, sizeof bits);
  return true;
}

bool swc_parse_float(const char *text, int64_t count, bool is_single, double *result) {
  if (count == 0 || isspace((unsigned char)text[0])) return false;
  bool is_negative = text[0] == '-';
  if (!is_single && parse_plain(text + is_negative, text + count, result)) {
    if (is_negative) *result = -*result;
    return true;
  }
  char *terminated = strndup(text, count), *end;
  if (!terminated) abort();
  *result = is_single ? strtof(terminated, &end) : strtod(terminated, &end);
  bool is_whole = end - terminated == count;
  free(terminated);
  return is_whole;
}

void swc_divide_wide(uint64_t dividend[2], uint64_t low, uint64_t high) {
  uint128_t quotient = ((uint128_t)dividend[1] << 64 | dividend[0]) / ((uint128_t)high << 64 | low);
  dividend[0] = quotient;
  dividend[1] = quotient >> 64;
}
