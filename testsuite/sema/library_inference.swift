// Inference and lookup that published libraries rely on.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol Code { var n: Int { get } }
enum Style: Code { case bold; var n: Int { 1 } }
var codes: [Code] = []
codes.append(contentsOf: [Style.bold] as [Style])
let styles = [Style.bold]
codes += styles
print(codes.count)

typealias Point = (x: Int, y: Double)
print(Point(x: 1, y: 2), Point(3, 4), Swift.type(of: 1.5), Result<(), Never>.success(()))

enum Space { struct Box<T> { var value: T } }
enum Other { typealias Box = Space.Box }
typealias Keyed<K: Hashable> = [(K, Int)]
typealias Table = Keyed
func distinct<K>(_ pairs: Table<K>) -> Int { Set(pairs.map(\.0)).count }
print(Other.Box(value: 1), distinct([("a", 1), ("a", 2)]))

struct Angle { static let pi = Angle(); static func * (a: Double, b: Angle) -> Angle { b } }
func * (a: Double, b: Int) -> String { "mixed" }
let half = 0.5, two = 2
print(half * .pi, half * 2, half * two)

func run<T>(_ body: () -> T) -> T { body() }
var cache = [1: 1]
print(run { if cache.isEmpty { cache.removeValue(forKey: 1) } else { cache.removeAll() } })

enum Step { case go(Int?), stop }
func step(_ last: Int?) -> Step {
  last.map {
    let small = $0 < 3
    return small ? .go(nil) : .stop
  } ?? .go(1)
}
print(step(1), step(nil))

let names: Set<String>? = ["a"], maybe: Set<String?> = ["a"]
print(names == maybe)

protocol Tag: RawRepresentable { init?(rawValue: Int) }
enum Level: Int, Tag { case low }
func decode<T: Tag>(_: T.Type) -> T? where T.RawValue == Int { T(rawValue: 0) }
print(decode(Level.self) == .low)

struct Outer { private static let secret = 7; struct Inner {} }
extension Outer.Inner { var told: Int { Outer.secret } }
func pick(_ f: () -> Int) -> String { "closure" }
func pick(_ f: @autoclosure () -> Int) -> String { "value" }
print(Outer.Inner().told, pick(1), pick { 1 })

// CHECK: 2
// CHECK-NEXT: (x: 1, y: 2.0) (x: 3, y: 4.0) Double success()
// CHECK-NEXT: Box<Int>(value: 1) 1
// CHECK-NEXT: 1.5707963267948966 1.0 mixed
// CHECK-NEXT: ()
// CHECK-NEXT: go(nil) go(Optional(1))
// CHECK-NEXT: true
// CHECK-NEXT: true
// CHECK-NEXT: 7 value closure
