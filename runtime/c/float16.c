// The conversions that LLVM 14 calls for Float16. It passes one in an integer register, where libgcc and later versions
// use a vector register, so these must take the place of libgcc's.
#if __clang_major__ == 14
#include <math.h>
#include <stdint.h>

enum { SIGN = 0x8000, INFINITE = 0x7C00, QUIET = 0x200, FRACTION_BITS = 10, LEAST_EXPONENT = -14 };

uint16_t __truncxfhf2(long double x) {
  int sign = signbit(x) ? SIGN : 0;
  if (isnan(x)) return sign | INFINITE | QUIET;
  if (fabsl(x) >= 0x1p16) return sign | INFINITE;
  int exponent = x == 0 || ilogbl(x) < LEAST_EXPONENT ? LEAST_EXPONENT : ilogbl(x);
  // The leading bit adds one to the exponent, as does rounding up to the next power of two.
  return sign | (((exponent - LEAST_EXPONENT) << FRACTION_BITS) + lrintl(scalbnl(fabsl(x), FRACTION_BITS - exponent)));
}

uint16_t __truncdfhf2(double x) { return __truncxfhf2(x); }
uint16_t __gnu_f2h_ieee(float x) { return __truncxfhf2(x); }

float __gnu_h2f_ieee(uint16_t bits) {
  int field = (bits & INFINITE) >> FRACTION_BITS, fraction = bits & ((1 << FRACTION_BITS) - 1);
  float magnitude = (bits & INFINITE) == INFINITE ? (fraction ? NAN : INFINITY)
                    : field == 0 ? ldexpf(fraction, LEAST_EXPONENT - FRACTION_BITS)
                                 : ldexpf(fraction | 1 << FRACTION_BITS, field - 1 + LEAST_EXPONENT - FRACTION_BITS);
  return bits & SIGN ? -magnitude : magnitude;
}
#endif
