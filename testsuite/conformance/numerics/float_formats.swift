// Float16 and Float80, beside Float and Double, through the protocols that they share.
import Glibc

struct Counter: RandomNumberGenerator {
  var state: UInt64 = 1
  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state
  }
}

@inline(never) func show(_ values: any CustomStringConvertible...) { print(values.map(\.description).joined(separator: " ")) }

func tour<T: BinaryFloatingPoint & LosslessStringConvertible>(_: T.Type) where T.RawSignificand: FixedWidthInteger, T.Exponent == Int {
  show("\(T.self)", MemoryLayout<T>.size, MemoryLayout<T>.alignment, MemoryLayout<T?>.size, MemoryLayout<(Int8, T)>.size)
  show(T.pi, T.ulpOfOne, T.greatestFiniteMagnitude, T.leastNormalMagnitude, T.leastNonzeroMagnitude, -T.infinity, T.nan)
  let third: T = 1 / 3
  for x in [third, -2, 1000.25, T.leastNonzeroMagnitude * 3, -T.leastNormalMagnitude, T.greatestFiniteMagnitude, -0.0] {
    show(x, x.nextUp, x.nextDown, x.ulp, x.binade, x.significand, x.exponent, x.significandWidth, T(x.description) == x)
    show(x.exponentBitPattern, x.significandBitPattern, x.isSubnormal, x.isCanonical, x.rounded(), x.rounded(.down), Double(x))
  }
  show(T(2).squareRoot(), T(17).remainder(dividingBy: 5), T(18).truncatingRemainder(dividingBy: 5), third.addingProduct(2, 4))
  show(T.signalingNaN.isSignalingNaN, T.nan.isSignalingNaN, T(-0.0).isTotallyOrdered(belowOrEqualTo: 0), T("1 ") == nil, T("0x1p-3")!)
  show(Int(T(-1234.75)), Int8(exactly: third) == nil, T(UInt64.max), Set<T>([0, -0.0, 1, third]).count)
  var generator = Counter()
  show(T.random(in: 1..<2, using: &generator), (1...2).contains(T.random(in: 1...2, using: &generator)))
}
tour(Float16.self)
tour(Float80.self)

let wide: [Float80] = [0.1, 1e4000, -1e-4940, 18_446_744_073_709_551_615, 0x1p64, 0x1.1p64, 1e-4, 1e-5, 123_456_789.123_456_789_012, 7]
let narrow: [Float16] = [0.1, 2049, 2051, 65519, 6e-8, 2.98e-8, 1e-4, -3]
print(wide, narrow, UInt64(wide[3]), Int64(Float80(Int64.min)), Float16(wide[0]), Float80(narrow[0]), Float(wide[1]))
print(sinl(1), exp(Float80(1)), powl(2, 0.5), pow(2, 10.0), SIMD4<Float16>(1, 2, 3, 4) * 0.5, Float16(bitPattern: 0x3C01).bitPattern)

// Every Float16, and Float80s of all magnitudes, are written as swiftc writes them.
var digest: UInt64 = 0
func absorb(_ text: String) { for byte in text.utf8 { digest = (digest ^ UInt64(byte)) &* 0x100_0000_01b3 } }
for bits in 0...UInt16.max { absorb(Float16(bitPattern: bits).description) }
print(digest)
var source = Counter()
for exponent in stride(from: 1 as UInt, to: 32767, by: 97) {
  absorb(Float80(sign: .plus, exponentBitPattern: exponent, significandBitPattern: 0).description)
  absorb(Float80(sign: .minus, exponentBitPattern: exponent, significandBitPattern: source.next()).description)
}
print(digest)

enum Measure { case wide(Float80), narrow(Float16, Int), unknown }
final class Holder {
  var flag = true
  var value: Float80 = 2.5
  var doubled: Float80 {
    get { value * 2 }
    _modify {
      let half = value / 2
      yield &value
      value += half
    }
  }
}
let holders = [Holder(), Holder()]
holders[1].doubled += 1
print([Measure.wide(wide[0]), .narrow(narrow[0], 1), .unknown], holders.map(\.value), wide[0] as Any, wide.first as Any)
print(holders.map { withUnsafeMutablePointer(to: &$0.value) { Int(bitPattern: $0) % 16 } })
