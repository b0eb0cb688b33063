// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// Rarely used members of sequences, collections, pointers, vectors and durations.
import Foundation

var erased = AnySequence(1...9)
erased = erased.dropFirst(2).prefix(5).drop { $0 < 5 }
var dropped = sequence(first: 1) { $0 * 2 }.dropFirst(), taken = dropped.prefix(4), rest = taken.drop { $0 < 3 }
dropped = dropped.dropFirst(2); taken = taken.prefix(3); rest = rest.drop { $0 < 9 }
var mapped = [1, 2, 3].lazy.map { $0 + 1 }, filtered = (1...9).lazy.filter { $0 > 2 }
mapped = mapped.map { $0 * 2 }; filtered = filtered.filter { $0 % 3 == 0 }
print(Array(erased), Array(dropped.prefix(2)), Array(taken), Array(rest), Array(mapped), Array(filtered), Array(JoinedSequence(base: [[1], [2]], separator: [0])))
print(AnyRandomAccessCollection(AnyCollection([1, 2]))?.last as Any, AnyBidirectionalCollection(AnyCollection(Set([1]))) == nil)
print(AnyRandomAccessCollection(AnyBidirectionalCollection("ab")) == nil, Array(AnyBidirectionalCollection([1, 2, 9].lazy.prefix { $0 < 5 }).reversed()))

let huge = 0..<Int.max, set = Set(0..<50)
print(huge.firstIndex(of: .max - 1)!, huge.lastIndex(of: 0)!, (1 ... .max).lazy.contains(.max), Set((1...3).indices).count, (1...5).firstIndex(of: 9) == nil)
print(set.distance(from: set.startIndex, to: set.index(set.startIndex, offsetBy: 50)), set.index(set.startIndex, offsetBy: 51, limitedBy: set.endIndex) == nil, set.dropFirst(48).count)
var span = 1..<9
try span.trimPrefix { $0 < 3 }; span.trimPrefix([3, 4])
print(span)
let difference = "kitten".difference(from: "sitting"), encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
print("sitting".applying(difference)!, "sit".applying(difference) as Any, "kitten".applying(difference.inverse())!)
print(String(decoding: try encoder.encode([1, 2].difference(from: [2, 3])), as: UTF8.self), String(decoding: try encoder.encode(SIMD2(1, 2) .> 1), as: UTF8.self))
print(try JSONDecoder().decode(CollectionDifference<Int>.self, from: encoder.encode([1].difference(from: [2]))) == [1].difference(from: [2]))

let buffer = UnsafeMutableBufferPointer<Int>.allocate(capacity: 6), raw = UnsafeMutableRawBufferPointer(buffer)
_ = buffer.initialize(fromContentsOf: [6, 5, 4, 3, 2, 1])
buffer[1..<4] = buffer[0..<3]
var tail = buffer[2...]
tail.sort()
raw[8..<24] = raw[0..<16]
print(Array(buffer), Array(buffer[4...]), buffer.baseAddress! < UnsafePointer(buffer.baseAddress! + 1), raw[8...].withMemoryRebound(to: Int.self) { $0.count })
struct Vertex { let flag: Int8, weight: Double; var pair: (Int32, Int32) }
var vertex = Vertex(flag: 1, weight: 2, pair: (3, 4))
withUnsafeMutablePointer(to: &vertex) { $0.pointer(to: \.pair.1)!.pointee += Int32($0.pointer(to: \.weight)!.pointee) }
let paths: [PartialKeyPath<Vertex>] = [\.flag, \.weight, \.pair.1, \.weight.isNaN]
print(vertex, paths.map(MemoryLayout<Vertex>.offset), vertex[keyPath: paths[1].appending(path: \Double.isNaN)!])
final class Storage: ManagedBuffer<Int, Int> {}
func create(_ type: ManagedBuffer<Int, Int>.Type) -> AnyObject { type.create(minimumCapacity: 1) { _ in 1 } }
print(type(of: create(Storage.self)))
print(ManagedBufferPointer<Int, Int>(bufferClass: Storage.self, minimumCapacity: 2) { _, _ in 7 }.header)

struct Counter: RandomNumberGenerator { var state: UInt64 = 0; mutating func next() -> UInt64 { state &+= 0x9E37_79B9_7F4A_7C15; return state } }
var counter = Counter(), lanes = SIMD8<Int32>(1, 2, 3, 4, 5, 6, 7, 8)
lanes.oddHalf = lanes.lowHalf
print(lanes, SIMD4<Int>.random(in: 0..<9, using: &counter), SIMD2<Float>.random(in: 0..<1, using: &counter), (lanes.evenHalf .> 3) .| false)
print(SIMD3<Float>(.nan, 2, 1).min(), pointwiseMax(SIMD2<Double>(.nan, 1), SIMD2(0, .nan)), [SIMD2(1, 2)], SIMD16<UInt8>.scalarCount)

var duration = Duration.milliseconds(1500)
duration *= UInt8(3); duration /= Int64(2)
print(duration, duration * 0.5, duration / 0.25, duration / -7, duration / .seconds(3), Duration.seconds(-1.25).components, Duration.nanoseconds(UInt64.max), ContinuousClock.continuous.minimumResolution)
print(Double(Int128.max), Float(UInt128(1) << 100 + UInt128(1) << 76 + 1), Double(Int128.min + 1), Array((-2 as Int128).words))

enum Problem: Error { case negative }
func checked(_ n: Int) throws(Problem) -> Int { if n < 0 { throw .negative }; return n }
func all(_ list: [Int]) throws(Problem) -> [Int] { try list.map(checked) + [Optional(1).map(checked)!, list.count { n throws(Problem) in try checked(n) > 0 }] }
print(try all([1, 2]), Result { try all([-1]) })

// CHECK: [5, 6, 7] [8, 16] [2, 4, 8] [16] [4, 6, 8] [3, 6, 9] [1, 0, 2]
// CHECK-NEXT: Optional(2) true
// CHECK-NEXT: true [2, 1]
// CHECK-NEXT: 9223372036854775806 0 true 3 true
// CHECK-NEXT: 50 true 2
// CHECK-NEXT: 5..<9
// CHECK-NEXT: kitten nil sitting
// CHECK-NEXT: {"insertions":[{"associatedOffset":null,"element":1,"isRemove":false,"offset":0}],"removals":[{"associatedOffset":null,"element":3,"isRemove":true,"offset":1}]} [false,true]
// CHECK-NEXT: true
// CHECK-NEXT: [6, 6, 6, 2, 4, 5] [4, 5] true 5
// CHECK-NEXT: Vertex(flag: 1, weight: 2.0, pair: (3, 6)) [Optional(0), Optional(8), Optional(20), nil] false
// CHECK-NEXT: Storage
// CHECK-NEXT: 7
// CHECK-NEXT: SIMD8<Int32>(1, 1, 3, 2, 5, 3, 7, 4) SIMD4<Int>(5, 2, 7, 4) SIMD2<Float>(0.4547792, 0.74573505) SIMDMask<SIMD4<Int32>>(false, false, true, true)
// CHECK-NEXT: 1.0 SIMD2<Double>(0.0, 1.0) [SIMD2<Int>(1, 2)] 16
// CHECK-NEXT: 2.25 seconds 1.125 seconds 9.0 seconds -0.32142857142857145 seconds 0.75 (seconds: -1, attoseconds: -250000000000000000) 18446744073.709553 seconds 1e-09 seconds
// CHECK-NEXT: 1.7014118346046923e+38 1.2676508e+30 -1.7014118346046923e+38 [18446744073709551614, 18446744073709551615]
// CHECK-NEXT: [1, 2, 1, 2] failure(main.Problem.negative)
