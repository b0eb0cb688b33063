// Numbers to and from text, and the wide divisions that Swift cannot write.
#include "runtime.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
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

// Writes digits of which `whole` come before the point.
static char *append_number(char *out, const char *digits, int count, int whole, bool is_large) {
  if (whole < -3 || is_large) {
    *out++ = digits[0];
    if (count > 1) out = append(append(out, ".", 1), digits + 1, count - 1);
    int power = abs(whole - 1);
    out = append(out, whole > 0 ? "e+00" : "e-00", 4) + (power >= 100) + (power >= 1000);
    swc_format_integer(out, power, 10, false);
    return out;
  }
  if (whole <= 0) return append(append_zeros(append(out, "0.", 2), -whole), digits, count);
  if (whole < count) return append(append(append(out, digits, whole), ".", 1), digits + whole, count - whole);
  return append(append_zeros(append(out, digits, count), whole - count), ".0", 2);
}

static char *append_nan(char *out, bool is_quiet, unsigned long long payload) {
  out = is_quiet ? append(out, "nan", 3) : append(out, "snan", 4);
  return payload == 0 ? out : out + sprintf(out, "(0x%llx)", payload);
}

// Writes Swift's debug description of a Float16, Float or Double in at most 32 bytes.
int64_t swc_format_float(char *buffer, uint64_t bits, int64_t exponent_width, int64_t fraction_width) {
  uint64_t sign = 1ull << (exponent_width + fraction_width), magnitude = bits & ~sign;
  uint64_t infinity = sign - (1ull << fraction_width), bias = (1 << (exponent_width - 1)) - 1;
  char *out = buffer;
  if (bits & sign) *out++ = '-';
  uint64_t quiet = 1ull << (fraction_width - 1); // the bit below it is no part of a NaN's payload
  if (magnitude > infinity) return append_nan(out, magnitude & quiet, magnitude & (quiet / 2 - 1)) - buffer;
  if (magnitude == infinity || magnitude == 0) return append(out, magnitude == 0 ? "0.0" : "inf", 3) - buffer;

  Decimal decimal = shortest_of_bits(magnitude, fraction_width, bias);
  bool is_large = magnitude > (bias + fraction_width + 1) << fraction_width; // not every integer exists
  if (is_large && fraction_width == 10) { // a Float16 is short enough to write in full
    decimal = (Decimal){(magnitude % 1024 + 1024) << (magnitude / 1024 - bias - 10), 0};
    is_large = false;
  }
  char text[20];
  int count = swc_format_integer(text + sizeof text, decimal.digits, 10, false);
  return append_number(out, text + sizeof text - count, count, count + decimal.exponent, is_large) - buffer;
}

// The shortest decimal that reads back as a Float80, as `digits` of which the first stands for 10^`power`. It rounds
// libc's 36 digits, which are so many that a decimal within two of the last of them from a bound is on that bound.
static uint128_t shortest_extended(long double value, int *power) {
  char text[48];
  snprintf(text, sizeof text, "%.35Le", value);
  uint128_t exact = 0;
  const char *p = text;
  for (; *p != 'e'; p++) {
    if (isdigit((unsigned char)*p)) exact = exact * 10 + (*p - '0');
  }
  *power = atoi(p + 1);
  uint64_t significand;
  memcpy(&significand, &value, sizeof significand);
  uint128_t above = exact / significand / 2, below = significand == 1ull << 63 && value > LDBL_MIN ? above / 2 : above;
  int slack = significand & 1 ? -2 : 2;
  uint128_t low = exact - below - slack, high = exact + above + slack, unit = 1000000000000000;
  while (high / (unit * 10) * (unit * 10) >= low) unit *= 10;
  uint128_t digits = exact / unit, down = digits * unit, rest = exact - down;
  bool down_fits = down >= low, up_fits = down + unit <= high;
  digits += down_fits == up_fits ? 2 * rest + (digits & 1) > unit : up_fits;
  *power += digits * unit == (uint128_t)1000000000000000000 * 1000000000000000000;
  return digits;
}

// Writes Swift's description of a Float80 in at most 32 bytes.
int64_t swc_format_extended(char *buffer, long double value) {
  char *out = buffer;
  uint64_t significand, quiet = 1ull << 62;
  memcpy(&significand, &value, sizeof significand);
  if (signbit(value)) *out++ = '-', value = -value;
  if (isnan(value)) return append_nan(out, significand & quiet, significand & (quiet - 1)) - buffer;
  if (isinf(value) || value == 0) return append(out, value == 0 ? "0.0" : "inf", 3) - buffer;
  int power;
  uint128_t digits = shortest_extended(value, &power);
  char text[LDBL_DECIMAL_DIG + 1], *first = text + sizeof text;
  for (; digits > UINT64_MAX; digits /= 10) *--first = '0' + digits % 10;
  first -= swc_format_integer(first, digits, 10, false);
  return append_number(out, first, text + sizeof text - first, power + 1, value > 0x1p64L) - buffer;
}

// Reads what follows an `e`, if that has one or two digits.
static bool parse_exponent(const char *p, const char *end, int *power) {
  int sign = p < end && *p == '-' ? -1 : 1, magnitude = 0;
  p += p < end && (*p == '-' || *p == '+');
  if (p == end || end - p > 2) return false;
  for (; p < end && isdigit((unsigned char)*p); p++) magnitude = magnitude * 10 + (*p - '0');
  *power = sign * magnitude;
  return p == end;
}

// Reads up to 19 digits with an optional point and exponent, unless the result is too near a tie to round from 128 bits.
static bool parse_plain(const char *p, const char *end, double *result) {
  uint64_t digits = 0;
  int count = 0, power = 0;
  const char *point = NULL;
  for (; p < end && (*p | 32) != 'e'; p++) {
    if (*p == '.' && !point) {
      point = p;
      continue;
    }
    if ((unsigned)(*p - '0') > 9 || ++count > 19) return false;
    digits = digits * 10 + (*p - '0');
  }
  if (p < end && !parse_exponent(p + 1, end, &power)) return false;
  if (digits == 0) return *result = 0, count > 0;
  if (point) power -= p - point - 1;
  int zeros = __builtin_clzll(digits);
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

// Has libc read all of the text as a float of the given size.
static bool parse_with_libc(const char *text, int64_t count, size_t size, long double *result) {
  if (count == 0 || isspace((unsigned char)text[0])) return false;
  char *terminated = strndup(text, count), *end;
  if (!terminated) swc_out_of_memory();
  *result = size == sizeof(float) ? strtof(terminated, &end) : size == sizeof(double) ? strtod(terminated, &end) : strtold(terminated, &end);
  bool is_whole = end - terminated == count;
  free(terminated);
  return is_whole;
}

// Whether rounding a second time, to a float, gives what rounding once would.
static bool narrows_safely(double value) {
  uint64_t bits, half = 1 << (DBL_MANT_DIG - FLT_MANT_DIG - 1);
  memcpy(&bits, &value, sizeof bits);
  return value == 0 || (value >= FLT_MIN && (bits & (2 * half - 1)) != half);
}

bool swc_parse_float(const char *text, int64_t count, bool is_single, double *result) {
  bool is_negative = count > 0 && text[0] == '-';
  if (parse_plain(text + is_negative, text + count, result) && (!is_single || narrows_safely(*result))) {
    if (is_negative) *result = -*result;
    return true;
  }
  long double wide = 0;
  bool is_number = parse_with_libc(text, count, is_single ? sizeof(float) : sizeof(double), &wide);
  *result = wide;
  return is_number;
}

bool swc_parse_extended(const char *text, int64_t count, long double *result) {
  return parse_with_libc(text, count, sizeof *result, result);
}

// The quotient must fit in one word, which C has no way to promise.
uint64_t swc_divide_words(uint64_t high, uint64_t low, uint64_t divisor) {
  __asm__("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
  return low;
}

void swc_divide_wide(uint64_t dividend[2], uint64_t low, uint64_t high) {
  uint128_t quotient = ((uint128_t)dividend[1] << 64 | dividend[0]) / ((uint128_t)high << 64 | low);
  dividend[0] = quotient;
  dividend[1] = quotient >> 64;
}
