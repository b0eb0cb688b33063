// Expressions that a solver without pruning or memory cannot finish within its step budget.
// RUN: swc run -Onone %s | FileCheck %s

let sum: Double = 1 + 2 * 3 - 4 / 5 + 6 * 7 - 8 + 9 * 10 - 11 + 12 * 13 - 14 + 15 * 16 - 17 + 18 * 19 - 20 + 21 * 22
print(sum) // CHECK: 1268.2

let n = 7
print("a" + "b" + String(n) + "c" + "d" + String(n * 2) + "e" + "f" + "g" + "h" + "i" + "j" + "k" + "l" + "m" + "n" + "o")
// CHECK-NEXT: ab7cd14efghijklmno

print([1] + [2] + [n] + [4] + [5] + [6] + [7] + [8] + [9] + [10] + [11] + [12] + [13] + [14] + [15] + [16] == [])
// CHECK-NEXT: false

print((1...9).map { $0 + 1 }.filter { $0 > 2 }.map { $0 * 2 }.filter { $0 % 3 != 0 }.map { $0 - 1 }.filter { $0 > 0 }
  .map { $0 + 1 }.filter { $0 > 2 }.map { $0 / 2 }.filter { $0 != 5 }.map { $0 - 1 }.filter { $0 > 0 }.reduce(0, +))
// CHECK-NEXT: 25

protocol Scalable { associatedtype Scalar: FloatingPoint }
struct Wide: ExpressibleByIntegerLiteral { init(integerLiteral: Int) {} }
struct Complex<Scalar: FloatingPoint>: Scalable, ExpressibleByIntegerLiteral { init(integerLiteral: Int) {} }
func * <T: Scalable>(a: T, b: T.Scalar) -> T { a }
func * <T: Scalable>(a: T.Scalar, b: T) -> T { b }
func * (a: Wide, b: Wide) -> Wide { a }
func power(_ x: Wide) { _ = x * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 }

let bytes: [UInt8] = [1] + [2, 3] + [4] + [5] + [6] + [7] + [8] + [9] + [10] + [11] + [12] + [13] + [14] + [15]
let floats = [1] + [2] + [3] + [4] + [5] + [6] + [7] + [8] + [9] + [10] + [11] + [Float(n)]
let part: Substring = "a" + "b" + "c" + "d" + "e" + "f" + "g" + "h" + "i" + "j" + "k" + "l" + "m" + "n"
print(type(of: bytes), type(of: floats), part) // CHECK-NEXT: Array<UInt8> Array<Float> abcdefghijklmn
