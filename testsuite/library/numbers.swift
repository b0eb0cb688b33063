// Conversions, wide arithmetic and text at the edges of each number type.
// RUN: swc run --verify %s | diff - %S/Inputs/numbers.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/numbers.out

for text in ["", "-", "+7", "-0", "007", "128", "-128", "-129", "1_0", " 1", "1e2", "٣", "99999999999999999999"] {
  print(text.debugDescription, Int8(text) as Any, UInt8(text) as Any, Int(text) as Any, Double(text) as Any)
}
for text in [".", ".5", "5.", "-.5e1", "inf", "-Infinity", "nan", "0x1.8p1", "1e400", "1e-400", "1.5 ", "9007199254740993"] {
  print(text.debugDescription, Double(text) as Any, Float(text) as Any)
}
print(Int("zz", radix: 36) as Any, Int("2", radix: 2) as Any, Int("`", radix: 36) as Any, Int("@", radix: 36) as Any)
print(String(Int.min, radix: 2), String(UInt64.max, radix: 36, uppercase: true), String(-255, radix: 16))
print(Int.min.multipliedFullWidth(by: -1), UInt8(200).multipliedFullWidth(by: 200), Int8(-100).multipliedFullWidth(by: 99))
print(UInt64(10).dividingFullWidth((high: 9, low: .max)), (-7).dividingFullWidth((high: -1, low: 5 << 61)))
print(Int8(exactly: -128.0) as Any, Int8(exactly: Double("128")!) as Any, Int32(-2147483648.9), UInt8(exactly: -0.0) as Any)
for x in [0.0, -0.0, 1.5, -96, 5e-324, 1e-310, .greatestFiniteMagnitude, .infinity] {
  print(x, x.exponent, x.significand, x.ulp, x.binade, x.nextUp, x.nextDown, x.significandWidth, x.floatingPointClass)
}
print(abs(-0.0), Double.minimum(.nan, 1), Double(signOf: -1, magnitudeOf: 3), Set([0.0, -0.0]).count)
print((0..<10).clamped(to: 5..<20), (1...3).overlaps(3..<3), (Int.max - 2...Int.max).map { $0 & 7 }, (1...9).suffix(2).count)
print(Duration.seconds(1.5), Duration.milliseconds(-250).components, Duration.seconds(10) / 4, Duration.seconds(3) * 2)

func survey<T: FixedWidthInteger>(_ samples: [T]) {
  for a in samples {
    print(a, a.byteSwapped, a.leadingZeroBitCount, a << 65, a >> 3, Double(a), Int(exactly: a) as Any, T(String(a)) == a)
    var digest: T = 0
    for b in samples where b != 0 {
      let results = [
        a.addingReportingOverflow(b), a.subtractingReportingOverflow(b), a.multipliedReportingOverflow(by: b),
        a.dividedReportingOverflow(by: b), a.remainderReportingOverflow(dividingBy: b),
      ]
      digest ^= a.multipliedFullWidth(by: b).high
      for (value, overflow) in results { digest = digest &* (overflow ? 31 : 33) &+ value }
    }
    print(digest)
  }
}
survey([0, -1, 7, .max, .min, Int128(1e30), Int128(Int.min) * 3])
survey([0, 1, .max, UInt128(UInt64.max), UInt128(clamping: Int128.max) / 5])

func undoProducts<T: FixedWidthInteger>(_ samples: [T]) {
  for a in samples {
    for b in samples where b > 1 && a >= 0 {
      let product = a.multipliedFullWidth(by: b), (low, carries) = product.low.addingReportingOverflow(1)
      precondition(b.dividingFullWidth((product.high + (carries ? 1 : 0), low)) == (a, 1))
    }
  }
}
undoProducts([0, 3, 200, UInt8.max])
undoProducts([0, 3, 1 << 30, Int32.max])
undoProducts([0, 3, 1 << 63, UInt64.max])
undoProducts([0, 3, 1 << 100, UInt128.max])

let edges = (0...18).flatMap { (n: Int) -> [Int] in
  let power = (0..<n).reduce(1) { product, _ in product * 10 }
  return [power - 1, power, -power - 1, power * 9]
}
print(edges, Int.min, UInt64.max, stride(from: 0, to: 200_000_000, by: 9973).allSatisfy { Int(String($0)) == $0 })
