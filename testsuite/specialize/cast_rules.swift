// Swift's casting rules where the types are known only after specialization, or only at run time.
// RUN: swc run -Onone --verify %s | diff - %S/Inputs/cast_rules.out
// RUN: swc run --verify --sanitize=address %s | diff - %S/Inputs/cast_rules.out

protocol Named { var name: String { get } }
protocol Owner: AnyObject { var id: Int { get } }
protocol Keeper: Owner {}
extension Owner { var opened: String { "\(Self.self)" } }
extension Named { var opened: String { "\(Self.self)" } }

class Base: Owner { var id: Int { 1 } }
class Middle: Base, Named { var name: String { "middle" } }
final class Leaf: Middle, Keeper, Hashable {
  override var id: Int { 3 }
  static func == (a: Leaf, b: Leaf) -> Bool { true }
  func hash(into hasher: inout Hasher) {}
}
struct Tag: Named, Error { let name: String }

func cast<From, To>(_ value: From, _: To.Type) -> To? { value as? To }
func passes<From, To>(_ value: From, _: To.Type) -> Bool { value is To }

// A class-bound existential opens as the dynamic class, and any other as the class that was erased.
let base: Base = Leaf(), middle: Middle = Leaf()
let owner: any Owner = base, named: any Named = middle
print(owner.opened, named.opened, type(of: owner), type(of: named))
print(cast(base, (any Named).self)!.name, cast(owner, (any Keeper).self)!.id, cast(named, (any Keeper).self)!.opened)
print(passes(owner, Middle.self), passes(Base() as any Owner, Middle.self), passes(owner, Tag.self))
print(passes(base as AnyObject, (any Named).self), passes(base, AnyHashable.self), passes(Base(), AnyHashable.self))
print(cast(named, (any Owner & Named).self)!.id, cast(owner, (Middle & Keeper).self)!.name)

// A nil keeps its depth.
let none: Int? = nil, inner: Int?? = .some(nil)
print(cast(none, Int??.self) as Any, cast(inner, Int???.self) as Any, cast(inner, Int?.self) as Any)
print(cast(none, String?.self) as Any, cast(none as Any, Base?.self) as Any, cast(5 as Any, Int??.self) as Any)

// Tuples go element by element, and labels must not disagree.
let pair: Any = (first: base, second: "text" as Any)
print(passes(pair, (Leaf, String).self), passes(pair, (Leaf, Int).self), passes(pair, (a: Base, b: Any).self))
print(cast(pair, (first: any Named, second: String?).self)!.first.name)

// A function may gain `throws`, and nothing else.
let double: Any = { (n: Int) in n * 2 }
print(try cast(double, ((Int) throws -> Int).self)!(4), passes(double, ((Int) -> String).self))

// Metatypes.
let kind: Base.Type = Leaf.self
print(passes(kind, Middle.Type.self), passes(kind, (any Named.Type).self), passes(Base.self, (any Named.Type).self))
print(passes(kind as Any.Type, Middle.Type.self), passes(kind as Any, AnyClass.self), passes(Int.self, AnyClass.self))
print(passes(type(of: named) as Any, (any Owner.Type).self), passes((any Named).self, (any Named.Type).self))

// Errors and collections.
let error: any Error = Tag(name: "failed")
print(cast(error, (any Named).self)!.name, passes(error as Any, Tag.self), passes(Tag(name: "") as Any, (any Error).self))
print(passes([base], [any Named].self), passes([base, Base()], [any Named].self), passes([String](), [Int].self))
print(cast(["a": 1] as Any, [AnyHashable: Int?].self)!.count, passes(Set([1]) as Any, Set<String>.self))

// AnyHashable and `Any?` look through an optional.
let four: Int? = 4
print(cast(four, AnyHashable.self) as Any, cast(none, AnyHashable.self) as Any, cast(none as Any, Any?.self) as Any)
print(type(of: type(of: named) as Any))
