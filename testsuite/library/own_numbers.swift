// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A program's own number types get their conversions, comparisons and wide products from the protocols.
struct Half: BinaryFloatingPoint {
  var v: Float16
  init(v: Float16) { self.v = v }
  init(integerLiteral x: Int) { v = Float16(x) }
  init(floatLiteral x: Double) { v = Float16(x) }
  init(sign: FloatingPointSign, exponentBitPattern e: UInt, significandBitPattern s: UInt16) { v = Float16(sign: sign, exponentBitPattern: e, significandBitPattern: s) }
  init(sign: FloatingPointSign, exponent: Int, significand: Half) { v = Float16(sign: sign, exponent: exponent, significand: significand.v) }
  static let exponentBitCount = 5, significandBitCount = 10
  static let nan = Half(v: .nan), signalingNaN = Half(v: .signalingNaN), infinity = Half(v: .infinity), pi = Half(v: .pi)
  static let greatestFiniteMagnitude = Half(v: .greatestFiniteMagnitude), leastNormalMagnitude = Half(v: .leastNormalMagnitude), leastNonzeroMagnitude = Half(v: .leastNonzeroMagnitude)
  var exponentBitPattern: UInt { v.exponentBitPattern }; var significandBitPattern: UInt16 { v.significandBitPattern }
  var sign: FloatingPointSign { v.sign }; var exponent: Int { v.exponent }; var significandWidth: Int { v.significandWidth }
  var binade: Half { Half(v: v.binade) }; var ulp: Half { Half(v: v.ulp) }; var significand: Half { Half(v: v.significand) }
  var nextUp: Half { Half(v: v.nextUp) }; var magnitude: Half { Half(v: v.magnitude) }
  static func + (a: Half, b: Half) -> Half { Half(v: a.v + b.v) }; static func - (a: Half, b: Half) -> Half { Half(v: a.v - b.v) }
  static func * (a: Half, b: Half) -> Half { Half(v: a.v * b.v) }; static func / (a: Half, b: Half) -> Half { Half(v: a.v / b.v) }
  static func *= (a: inout Half, b: Half) { a = a * b }; static func /= (a: inout Half, b: Half) { a = a / b }
  mutating func formRemainder(dividingBy o: Half) { v.formRemainder(dividingBy: o.v) }
  mutating func formTruncatingRemainder(dividingBy o: Half) { v.formTruncatingRemainder(dividingBy: o.v) }
  mutating func formSquareRoot() { v.formSquareRoot() }; mutating func addProduct(_ a: Half, _ b: Half) { v.addProduct(a.v, b.v) }
  mutating func round(_ rule: FloatingPointRoundingRule) { v.round(rule) }
  func isEqual(to o: Half) -> Bool { v == o.v }; func isLess(than o: Half) -> Bool { v < o.v }; func isLessThanOrEqualTo(_ o: Half) -> Bool { v <= o.v }
  var isNormal: Bool { v.isNormal }; var isFinite: Bool { v.isFinite }; var isZero: Bool { v.isZero }; var isSubnormal: Bool { v.isSubnormal }
  var isInfinite: Bool { v.isInfinite }; var isNaN: Bool { v.isNaN }; var isSignalingNaN: Bool { v.isSignalingNaN }; var isCanonical: Bool { true }
  func distance(to o: Half) -> Half { o - self }; func advanced(by n: Half) -> Half { self + n }
}
let samples: [Double] = [0, -0.0, 0.1, -1.5, 2047.6, 2049, 2051, 65519, 65520, -1e9, 6e-8, 2.9e-8, 6.103e-5, 1e-300, .infinity, .nan]
for sample in samples { precondition("\(Half(sample).v)" == "\(Float16(sample))") }
precondition(Half(2049) == 2048 && Half(exactly: 2049) == nil && Half(Int.min) == -.infinity && !(Half.nan >= 1))
precondition(Half(-1).isTotallyOrdered(belowOrEqualTo: 0) && Double(Half(0.1)) == Double(Float16(0.1)))
print([0.49999999999999994, 0.5, -0.5, -0.2, 1.5, 2.5, 0x1p52 - 0.5, 0x1p52 + 1, .infinity].map { $0.rounded() })
print([0.49999997, -2.5, 8388609 as Float].map { $0.rounded() }, [0.4998, 0.5, 1025 as Float16].map { $0.rounded() }, [(0.5 as Float80).nextDown, 0.5].map { $0.rounded() })

struct Byte: FixedWidthInteger, UnsignedInteger {
  var v: UInt8
  typealias Result = (partialValue: Byte, overflow: Bool)
  static let bitWidth = 8
  init(integerLiteral x: UInt8) { v = x }
  init(_truncatingBits bits: UInt) { v = UInt8(truncatingIfNeeded: bits) }
  static func of(_ r: (partialValue: UInt8, overflow: Bool)) -> Result { (Byte(integerLiteral: r.partialValue), r.overflow) }
  var words: UInt8.Words { v.words }; var byteSwapped: Byte { self }
  var trailingZeroBitCount: Int { v.trailingZeroBitCount }; var nonzeroBitCount: Int { v.nonzeroBitCount }; var leadingZeroBitCount: Int { v.leadingZeroBitCount }
  func addingReportingOverflow(_ r: Byte) -> Result { Byte.of(v.addingReportingOverflow(r.v)) }
  func subtractingReportingOverflow(_ r: Byte) -> Result { Byte.of(v.subtractingReportingOverflow(r.v)) }
  func multipliedReportingOverflow(by r: Byte) -> Result { Byte.of(v.multipliedReportingOverflow(by: r.v)) }
  func dividedReportingOverflow(by r: Byte) -> Result { Byte.of(v.dividedReportingOverflow(by: r.v)) }
  func remainderReportingOverflow(dividingBy r: Byte) -> Result { Byte.of(v.remainderReportingOverflow(dividingBy: r.v)) }
  func dividingFullWidth(_ d: (high: Byte, low: Byte)) -> (quotient: Byte, remainder: Byte) { fatalError() }
  static func + (a: Byte, b: Byte) -> Byte { a &+ b }; static func - (a: Byte, b: Byte) -> Byte { a &- b }; static func * (a: Byte, b: Byte) -> Byte { a &* b }
  static func / (a: Byte, b: Byte) -> Byte { Byte(integerLiteral: a.v / b.v) }; static func % (a: Byte, b: Byte) -> Byte { Byte(integerLiteral: a.v % b.v) }
  static func *= (a: inout Byte, b: Byte) { a = a * b }; static func /= (a: inout Byte, b: Byte) { a = a / b }; static func %= (a: inout Byte, b: Byte) { a = a % b }
  static func &= (a: inout Byte, b: Byte) { a.v &= b.v }; static func |= (a: inout Byte, b: Byte) { a.v |= b.v }; static func ^= (a: inout Byte, b: Byte) { a.v ^= b.v }
  static func == (a: Byte, b: Byte) -> Bool { a.v == b.v }; static func < (a: Byte, b: Byte) -> Bool { a.v < b.v }
  static func &>>= (a: inout Byte, b: Byte) { a.v &>>= b.v }; static func &<<= (a: inout Byte, b: Byte) { a.v &<<= b.v }
}
for (a, b) in [(255, 255), (200, 3)] as [(Byte, Byte)] { print(a.multipliedFullWidth(by: b).high.v, a.multipliedFullWidth(by: b).low.v) }

// CHECK: [0.0, 1.0, -1.0, -0.0, 2.0, 3.0, 4503599627370496.0, 4503599627370497.0, inf]
// CHECK-NEXT: [0.0, -3.0, 8388609.0] [0.0, 1.0, 1025.0] [0.0, 1.0]
// CHECK-NEXT: 254 1
// CHECK-NEXT: 2 88
