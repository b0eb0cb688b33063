// A failed check shows the numbers that it compared, after the words that swiftc has for it.
// RUN: swc build --verify %s -o %t
// RUN: bash -c 'for n in {0..19}; do not --crash %t $n; done' 2>&1 | FileCheck %s
// RUN: swc build --verify -Onone --no-specialize %s -o %t
// RUN: bash -c 'for n in {0..21}; do not --crash %t $n; done' 2>&1 | FileCheck %s --check-prefixes=CHECK,DEBUG

var array = [1, 2, 3]
var slice = array[1...]
let seven = CommandLine.arguments.count + 5

switch Int(CommandLine.arguments[1])! {
// CHECK: trap_numbers.swift:[[@LINE+1]]:{{[0-9]+}}: Fatal error: Array index is out of range: 7 is not in 0...3{{$}}
case 0: print(array[1..<seven])
// CHECK: Negative Array index is out of range: -7 is not in 0...3
case 1: array.insert(0, at: -seven)
// CHECK: Array replace: subrange extends past the end: 1..<7 is not within 0..<3
case 2: array.removeSubrange(1..<seven)
// CHECK: Can't remove more items from a collection than it has: 7 of 3
case 3: array.removeFirst(seven)
// CHECK: Can't construct Array with count < 0: -7
case 4: array = Array(repeating: 0, count: -seven)
// CHECK: Index out of bounds: 0 is not in 1..<3
case 5: slice[0] = 1
// CHECK: ArraySlice index is out of range (before startIndex): 0 is not in 1...3
case 6: print(slice[0..<2])
// CHECK: Can't take a prefix of negative length from a collection: -7
case 7: print(slice.prefix(-seven))
// CHECK: Range out of bounds: 1..<7 is not within 0..<3
case 8: print(repeatElement(0, count: 3)[1..<seven])
// CHECK: Index out of range: 7 is not in 2..<5
case 9: print((2..<5)[seven])
// CHECK: Range requires lowerBound <= upperBound: 7 is above -2
case 10: print(Int8(seven)...(-2))
// CHECK: Range requires lowerBound <= upperBound{{$}}
case 11: print("\(seven)"..<"1")
// CHECK: Range cannot have an unordered upper bound.
case 12: print(..<Double.nan)
// CHECK: Negative value is not representable: -7
case 13: print(UInt(-seven))
// CHECK: Not enough bits to represent the passed value: 18446744073709551608
case 14: print(Int(UInt.max - UInt(seven)))
// CHECK: Not enough bits to represent the passed value{{$}}
case 15: print(Int8(Int128(seven) * 100))
// CHECK: buffer cannot contain every element from source: 7 do not fit in 3
case 16: array.withUnsafeMutableBufferPointer { _ = $0.update(fromContentsOf: 0..<seven) }
// CHECK: Cannot replace a slice of a MutableCollection with a slice of a larger size: 1 with 2
case 17: array.withUnsafeMutableBufferPointer { $0[0..<1] = $0[1..<3] }
// CHECK: Index out of range: -7 is not in 0..<3
case 18: for element in Slice(base: array, bounds: -seven..<2) { print(element) }
// CHECK: replacing the buffer is not allowed
case 19: array.withUnsafeMutableBufferPointer { $0 = $0.extracting(1...) }
// DEBUG: Range out of bounds: 7..<15 is not within 0..<3
case 20: [UInt8](1...3).withUnsafeBytes { print($0.loadUnaligned(fromByteOffset: seven, as: Int.self)) }
// DEBUG: A buffer pointer has a negative count: -7
default: print(UnsafeBufferPointer<Int>(start: nil, count: -seven))
}
