// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// The quick ways to a remainder, an exact integer, a parsed number and a sorted array agree with the plain ones.
import Glibc

struct Generator: RandomNumberGenerator {
  var state: UInt64 = 1
  mutating func next() -> UInt64 { state = state &* 6364136223846793005 &+ 1442695040888963407; return state ^ state >> 29 }
}
var random = Generator(), wrong = 0
let edges: [Double] = [0, -0.0, 1, -3, 0.1, 0.3, 0x1p52, 0x1p53 + 2, .leastNonzeroMagnitude, .leastNormalMagnitude, .greatestFiniteMagnitude, .infinity, .nan]
var pairs = edges.flatMap { x in edges.map { (x, $0) } }
for _ in 0..<20000 {
  let y = Double(bitPattern: random.next()), multiple = y * Double(random.next() >> Int.random(in: 8..<64, using: &random))
  pairs += [(multiple, y), (multiple.nextDown, y), (multiple.nextUp, -y), (Double(bitPattern: random.next()), y)]
}
for (x, y) in pairs {
  let quick = x.truncatingRemainder(dividingBy: y), plain = Double(Float80(x).truncatingRemainder(dividingBy: Float80(y)))
  if quick.bitPattern != plain.bitPattern && !(quick.isNaN && plain.isNaN) { wrong += 1 }
}
print(Array(stride(from: Int128.max - 4, through: .max, by: 2)).count, Array(stride(from: 3 as UInt128, to: 0, by: -2)))
print(wrong, Float(5.5).truncatingRemainder(dividingBy: -0.1), Float16(-7).truncatingRemainder(dividingBy: 3.5))
print((edges + [0x1p63, -0x1p63, 255, 256, -0.5]).map { "\(Int(exactly: $0) ?? 9) \(UInt8(exactly: Float($0)) ?? 9)" }, UInt64(exactly: 0x1p64 - 1 as Float80)!)
print(["", "-", "+7", "-0", "-128", "128", "1/", "1:", "000000000000000000127", "-999999999999999999", "9223372036854775808"].map { "\(Int8($0) ?? 9) \(UInt($0) ?? 9) \(Int($0) ?? 9)" })

struct Stop: Error {}
for round in 0..<300 {
  var keys = [Int]()
  for _ in 0...round % 7 {
    let count = Int.random(in: 0..<(round % 50 == 0 ? 4000 : 150), using: &random), spread = [2, 50, 9999][round % 3]
    let piece = (0..<count).map { _ in Int.random(in: 0..<spread, using: &random) }
    keys += [piece, piece.sorted(), piece.sorted(by: >), Array((0..<count).reversed())].randomElement(using: &random)!
  }
  let records = keys.enumerated().map { (key: $1, name: "the record of rank \($0)", rank: $0) }
  let sorted = records.sorted { $0.key < $1.key }
  var budget = Int.random(in: 0...keys.count * 3, using: &random), interrupted = records
  try? interrupted.sort { budget -= 1; if budget < 0 { throw Stop() }; return $0.key < $1.key }
  var erratic = Generator()
  let scrambled = records.sorted { a, b in erratic.next() % 64 == 0 || a.key < b.key }
  if !zip(sorted, sorted.dropFirst()).allSatisfy({ ($0.key, $0.rank) < ($1.key, $1.rank) }) { wrong += 1 }
  for list in [sorted, interrupted, scrambled] where Set(list.map(\.name)).count != keys.count { wrong += 1 }
}
var numbers = Array(1...20), shared = numbers
numbers.removeAll { $0 % 3 != 1 }
let names = Dictionary(uniqueKeysWithValues: shared.map { ($0, "\($0)") }), unordered = [1: Double.nan]
var odd = names.filter { $0.key % 2 == 1 }
odd[4] = "four"; odd[3] = nil
print(wrong, numbers, odd.count, odd[5]!, odd[2] == nil, names.filter { _ in true } == names, Set(shared).filter { $0 > 99 }, unordered == unordered)
print(withUnsafeTemporaryAllocation(byteCount: 5, alignment: 64) { (Int(bitPattern: $0.baseAddress) % 64, $0.count) })

// CHECK: 3 [3, 1]
// CHECK-NEXT: 0 0.09999992 -0.0
// CHECK-NEXT: ["0 0", "0 0", "1 1", "-3 9", "9 9", "9 9", "4503599627370496 9", "9007199254740994 9", "9 0", "9 0", "9 9", "9 9", "9 9", "9 9", "-9223372036854775808 9", "255 255", "256 9", "9 9"] 18446744073709551615
// CHECK-NEXT: ["9 9 9", "9 9 9", "7 7 7", "0 0 0", "-128 9 -128", "9 128 128", "9 9 9", "9 9 9", "127 127 127", "9 9 -999999999999999999", "9 9223372036854775808 9"]
// CHECK-NEXT: 0 [1, 4, 7, 10, 13, 16, 19] 10 5 true true [] true
// CHECK-NEXT: (0, 5)
