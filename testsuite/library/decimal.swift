// Decimal: the digits that each operation keeps.
// RUN: swc run -Onone %s | diff - %S/Inputs/decimal.out

import Foundation

func d(_ s: String) -> Decimal { Decimal(string: s)! }
func show(_ x: Decimal?) -> String {
  x.map { $0.isNaN ? "NaN" : "\($0.sign == .minus ? "-" : "")\($0.significand)e\($0.exponent)" } ?? "nil"
}
func p(_ l: String, _ x: Decimal?...) { print(l, x.map(show).joined(separator: " ")) }
p(
  "const", .pi, .greatestFiniteMagnitude, .leastFiniteMagnitude, .leastNormalMagnitude, .leastNonzeroMagnitude, .nan,
  .quietNaN, .zero, Decimal())
print(Decimal.radix)
p(
  "int", Decimal(1000), Decimal(-1200), Decimal(UInt.max), Decimal(Int.min), Decimal(exactly: 500), 100,
  Decimal(UInt8(20)))
p(
  "dbl", 0.1, 1.1, 3.14, 1000.1, 2.675, 1e20, 1e-20, 123456.789, 0.07, 19.99, 1.005, -5.5, Decimal(1.0 / 3),
  Decimal(1e127), Decimal(1e146), Decimal(1e150), Decimal(1e165), Decimal(1e-110), Decimal(1e-120), Decimal(1e-128),
  Decimal(1e-130), Decimal(1e300), Decimal(-0.0), 3.133, 8.2, 4.35, Decimal(Double.pi), Decimal(18446744073709551616.0),
  Decimal(1.8446744073709552e18))
for s in [
  "", " 1", "1 ", "abc", "-", "+", ".", "-.", "+5", ".5", "5.", "1e3", "1E+3", "1e-3", "1e", "e5", "1.2.3", "1,5",
  "12abc", "-0", "0.000", "1e127", "1e128", "1e-128", "1e-129", "10e127", "100", "1.500", "NaN", "0x10",
  "340282366920938463463374607431768211455", "340282366920938463463374607431768211456",
  "1234567890123456789012345678901234567896789", "0.99999999999999999999999999999999999999999999", "\n\t7", "--1",
  "- 1", "1e999999999999999999999", "0e200",
] { p("str \(s.debugDescription)", Decimal(string: s)) }
p(
  "add", d("1.5") + d("2.5"), d("1e38") + 1, d("1e39") + 1, d("1e40") + 55, d("1e40") + 555, d("1e40") - 555,
  d("1e100") + d("1e-100"), d("1e100") - d("1e-100"), d("340282366920938463463374607431768211455") + 1,
  d("340282366920938463463374607431768211455") + 4, Decimal.greatestFiniteMagnitude + .greatestFiniteMagnitude,
  d("1") - d("1"), Decimal.nan + 1, Decimal(2) / 3 + 100, Decimal(2) / 3 + 1000, 1000 - Decimal(2) / 3)
p(
  "mul", d("1.5") * 2, d("0.66666666666666666666666666666666666666") * d("0.66666666666666666666666666666666666666"),
  d("99999999999999999999999") * d("77777777777777777777777"), d("1e100") * d("1e27"), d("1e100") * d("1e100"),
  d("-3") * 0)
p(
  "div", Decimal(1) / 3, Decimal(2) / 3, Decimal(10) / 3, Decimal(1) / 7, Decimal(22) / 7, Decimal(100) / 8,
  Decimal(1) / 0, Decimal(0) / 0, Decimal(0) / 5, Decimal(1) / 97, Decimal(1) / 123456789,
  d("123456789.123") / d("0.0007"), d("1e-100") / 3, d("1e100") / d("1e-100"), d("1e-100") / d("1e100"),
  Decimal(1) / d("99999999999999999999999999999999999"), Decimal(-5) / 9, Decimal(1) / 3 * 3, Decimal(1) / 65537,
  d("12345678901234567890123456789012345678") / 7, d("1") / d("1.07"), d("1e-90") / 3, d("1e-80") / 3, d("1e-20") / 3,
  d("1e-19") / 3, d("1e127") / 3)
p("long", d("1752000") / d("0.000122100452003663"), d("-1671000") / d("162740031.95449122793477511715229124"))
p(
  "pow", pow(d("2"), 10), pow(d("2"), 0), pow(d("1.05"), 30), pow(d("0"), 0), pow(d("-2"), 127), pow(d("7"), 77),
  pow(Decimal.nan, 0))
print(
  "\(pow(2.0, 10))", Int(pow(2.0, 10)), type(of: pow(2, 10)), type(of: pow(2, 10.0)), type(of: pow(2.0, 3.0)),
  type(of: pow(2, 3) + 1), sqrt(pow(3, 2)))
for s in ["1.25", "1.35", "-1.25", "-1.35", "1.251", "-1.21", "0.04", "-0.04", "0.05", "1250", "0.0001"] {
  var line = s
  for m in [Decimal.RoundingMode.plain, .down, .up, .bankers] {
    for scale in [1, -2] {
      var x = d(s), r = Decimal()
      NSDecimalRound(&r, &x, scale, m)
      line += " " + show(r)
    }
  }
  print(line)
}
do {
  var a = d("1"), b = d("3"), z = Decimal(), r = Decimal(), big = Decimal.greatestFiniteMagnitude, e = d("1e40"),
    f = d("555"), s = d("0.66666666666666666666666666666666666666"), nan = Decimal.nan
  for m in [Decimal.RoundingMode.plain, .down, .up, .bankers] {
    print(
      m.rawValue, NSDecimalDivide(&r, &a, &b, m).rawValue, show(r), NSDecimalAdd(&r, &e, &f, m).rawValue, show(r),
      NSDecimalSubtract(&r, &a, &f, m).rawValue, show(r))
    var s2 = s
    print(NSDecimalMultiply(&r, &s, &s2, m).rawValue, show(r))
  }
  var big2 = big
  print(
    NSDecimalDivide(&r, &a, &z, .plain).rawValue, show(r), NSDecimalAdd(&r, &big, &big2, .plain).rawValue, show(r),
    NSDecimalAdd(&r, &nan, &a, .plain).rawValue, show(r))
  print(
    NSDecimalMultiplyByPowerOf10(&r, &b, 5, .plain).rawValue, show(r),
    NSDecimalMultiplyByPowerOf10(&r, &b, 200, .plain).rawValue,
    NSDecimalMultiplyByPowerOf10(&r, &b, -200, .plain).rawValue, NSDecimalPower(&r, &b, 4, .plain).rawValue, show(r),
    NSDecimalCompare(&a, &b).rawValue, NSDecimalCompare(&nan, &b).rawValue, NSDecimalIsNotANumber(&nan),
    NSDecimalString(&b, nil), NSDecimalMaxSize, NSDecimalNoScale)
  var x = d("1.5"), y = d("200")
  print(NSDecimalNormalize(&x, &y, .plain).rawValue, show(x), show(y), y)
  NSDecimalCompact(&y)
  print(show(y))
}
print(
  Decimal.nan == .nan, Decimal.nan < 1, 1 < Decimal.nan, Decimal.nan <= 1, Decimal.nan > -1, Decimal.nan < .nan,
  Decimal.nan.sign, (-Decimal.nan).isNaN, (-Decimal.zero).isNaN, d("1.0") == d("1"), d("1e100") > d("1e-100"),
  d("-1") < d("0"))
for x in [d("0"), d("1"), d("-1.5"), d("1e100"), d("1e-100"), Decimal.nan, .greatestFiniteMagnitude, .pi] {
  p("ulp", x.ulp, x.nextUp, x.nextDown, x.magnitude, x.significand)
  print(
    x.floatingPointClass, x.isNormal, x.isFinite, x.isZero, x.isSignMinus, x.isCanonical, x.isSubnormal, x.isInfinite,
    x.isSignaling, x.isSignalingNaN)
}
p(
  "init", Decimal(sign: .minus, exponent: -2, significand: 1500), Decimal(sign: .minus, exponent: 2, significand: -15),
  Decimal(sign: .plus, exponent: 2, significand: -15), Decimal(sign: .minus, exponent: 0, significand: 0),
  Decimal(signOf: -1, magnitudeOf: 4), d("1").distance(to: 5), d("1").advanced(by: 5))
print(
  d("0.00012"), d("-12000"), d("-0.5"), Decimal.nan, [d("1.5")], Optional(d("2")) as Any,
  Array(stride(from: d("0"), to: 1, by: d("0.25"))), Set([d("1.0"), d("1"), 1]).count)
print(
  String(data: try! JSONEncoder().encode([d("1.25"), d("-1e30")]), encoding: .utf8)!,
  try! JSONDecoder().decode([Decimal].self, from: Data("[0.1, 12345678901234567890.123, 1e3]".utf8)))
print(
  d("1.1").isLess(than: 2), d("1").isTotallyOrdered(belowOrEqualTo: .nan),
  Decimal.nan.isTotallyOrdered(belowOrEqualTo: 1))
