// A class's `Self` is the dynamic class also as a generic argument, and a closure that names it does not keep the object.
protocol Then: AnyObject { init() }
extension Then {
  static var id: String { "\(Self.self)" }
  static func many(_ n: Int = 2) -> [Self] { (0..<n).map { _ in Self() } }
  static func maybe(_ ok: Bool) throws -> Self? { if !ok { throw E() }; return Self() }
  func then(_ f: (Self) throws -> Void) rethrows -> Self { print("then", Self.self); try f(self); return self }
  static func count(into n: inout Int) { n += id.count }
}
struct E: Error {}
class Base<T>: Then {
  let label: String
  var later: (() -> String)?
  required init() { label = Self.id }
  convenience init(n: Int) { print(Self.id); self.init() }
  deinit { print("bye", Self.id) }
  lazy var tag = "tag " + Self.id
  func setUp(_ f: (Base) -> Void) -> Self {
    later = { Self.id }
    var n = 0
    func local() { Self.count(into: &n) }
    local()
    let weakly = { [weak self] in "\(Self.self) \(self == nil)" }
    print(weakly(), Self.many().map { type(of: $0) }, (try? Self.maybe(true))?.label ?? "", (try? Self.maybe(false)) == nil)
    return Optional(self)?.then { f($0); n += 1; print(n) } ?? self
  }
}
class Derived: Base<Int> {}
final class Leaf<U>: Derived {}
for object in [Base<Int>(n: 1), Derived(n: 1), Leaf<Bool>(n: 1)] {
  print(object.setUp { print($0.label) }.later!(), object.tag)
}
