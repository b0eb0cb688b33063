/// A position in a Dictionary or a Set.
public struct _HashIndex: Comparable, Hashable {
  let position: Int
  let age: Int32

  public static func == (lhs: _HashIndex, rhs: _HashIndex) -> Bool { _equal(lhs.position, rhs.position) }
  public static func < (lhs: _HashIndex, rhs: _HashIndex) -> Bool { _less(lhs.position, rhs.position) }
  public func hash(into hasher: inout Hasher) { hasher.combine(position) }
}

/// The collections whose positions are those of a hash table's entries.
public protocol _HashedCollection: Collection where Index == _HashIndex {
  var _age: Int32 { get }
}

extension _HashedCollection {
  public var startIndex: _HashIndex { _HashIndex(position: 0, age: _age) }
  public var endIndex: _HashIndex { _HashIndex(position: count, age: _age) }
  public func index(after i: _HashIndex) -> _HashIndex { _HashIndex(position: _wrappingAdd(i.position, 1), age: i.age) }
  public func distance(from start: _HashIndex, to end: _HashIndex) -> Int { end.position &- start.position }

  public func index(_ i: _HashIndex, offsetBy distance: Int) -> _HashIndex {
    let position = i.position + distance
    _trap(if: _or(position < 0, position > count), position, count, "Index out of bounds: _ is not in 0..._")
    return _HashIndex(position: position, age: i.age)
  }

  public func index(_ i: _HashIndex, offsetBy distance: Int, limitedBy limit: _HashIndex) -> _HashIndex? {
    _passes(self.distance(from: i, to: limit), moving: distance) ? nil : index(i, offsetBy: distance)
  }

  /// Equal collections may differ in order, so each element is hashed alone and the results are added.
  func _hashUnordered(into hasher: inout Hasher, _ hash: (Element, inout Hasher) -> Void) {
    var sum = 0
    for element in self {
      var single = hasher
      hash(element, &single)
      sum &+= single.finalize()
    }
    hasher.combine(sum)
  }
}
