import Representations

protocol Sample {
  associatedtype Part = Int16
  init(_ n: inout Int)
  var digest: Int { get }
}

func step(_ n: inout Int) -> Int {
  n = (n * 1103515245 + 12345) % (1 << 31)
  return n >> 8
}

func make<T: Sample>(_: T.Type, _ n: inout Int) -> T { T(&n) }

func constant<T>(_ value: T) -> () -> T { { value } }
func holderType<T>(of _: T) -> Holder<T>.Type { Holder<T>.self }

var mixed = 0
func mix(_ digest: Int) { mixed = mixed &* 1_000_003 &+ digest }
func report(_ name: String) { print(name, mixed) }

/// The sizes of the enums around a type tell how many spare values it has.
enum Around<T> { case a, b, c, d, e, held(T) }
func measure<T>(_: T.Type) {
  typealias Measured = MemoryLayout
  print(
    Measured<T>.size, Measured<T>.alignment, Measured<T?>.size, Measured<T??>.size, Measured<Around<Around<T>>>.size,
    Measured<CLayout<T>>.size)
}

struct Empty: Sample {
  init(_ n: inout Int) {}
  var digest: Int { 0 }
}

enum Only: Sample {
  case only
  init(_ n: inout Int) { self = .only }
  var digest: Int { 0 }
}

enum Compass: Int, Sample {
  case north, east, south, west
  init(_ n: inout Int) { self = Compass(rawValue: step(&n) % 4)! }
  var digest: Int { rawValue }
}

/// Its tag lies in spare bits of its payloads, and leaves few spare values.
enum Many: Sample {
  case first(Bool), second(Compass), third
  init(_ n: inout Int) { self = [.first(true), .first(false), .second(.west), .third][step(&n) % 4] }
  var digest: Int {
    switch self {
    case .first(let flag): flag.digest
    case .second(let way): 2 + way.digest
    case .third: 9
    }
  }
}

struct Tail: Sample {
  typealias Part = Tail
  var wide: Int, flag: Bool
  init(_ n: inout Int) { (wide, flag) = (step(&n), Bool(&n)) }
  var digest: Int { 2 * wide + flag.digest }
}

final class Node: Sample {
  let digest: Int
  init(_ n: inout Int) { digest = step(&n) }
}

enum Nodes: Sample {
  case left(Node), right(Node)
  init(_ n: inout Int) { self = Bool(&n) ? .left(Node(&n)) : .right(Node(&n)) }
  var digest: Int {
    switch self {
    case .left(let node): node.digest
    case .right(let node): -node.digest
    }
  }
}

enum Number: Sample {
  case none, some(Int32)
  init(_ n: inout Int) { self = Bool(&n) ? .none : .some(Int32(&n)) }
  var digest: Int { if case .some(let number) = self { number.digest } else { -1 } }
}

struct Opaque: Sample {
  var value: Any
  init(_ n: inout Int) { value = step(&n) }
  var digest: Int { value as! Int }
}

class Base { var flag = true }
class Holder<T>: Base { var held: T? }
var unused = 0
let anchor = Node(&unused)

extension Optional: Sample where Wrapped: Sample {
  init(_ n: inout Int) { self = step(&n) % 3 == 0 ? .none : .some(Wrapped(&n)) }
  var digest: Int { if let wrapped = self { 2 &* wrapped.digest } else { -1 } }
}

extension Bool: Sample {
  typealias Part = Bool
  init(_ n: inout Int) { self = step(&n) % 2 == 0 }
  var digest: Int { self ? 1 : 0 }
}

extension Sample where Self: BinaryInteger {
  init(_ n: inout Int) { self.init(truncatingIfNeeded: step(&n)) }
  var digest: Int { Int(self) }
}

extension Sample where Self: BinaryFloatingPoint {
  init(_ n: inout Int) { self.init(step(&n) % 1000) }
  var digest: Int { Int(self) }
}

extension Int8: Sample {}
extension Int16: Sample {}
extension Int32: Sample {}
extension Int: Sample {}
extension Float: Sample {}
extension Double: Sample {}
extension Float80: Sample {}

