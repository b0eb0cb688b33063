/// Removals, by offset in the old collection, and insertions, by offset in the new one.
public struct CollectionDifference<ChangeElement>: RandomAccessCollection {
  public typealias Element = Change
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<CollectionDifference<ChangeElement>>
  public typealias Iterator = IndexingIterator<CollectionDifference<ChangeElement>>

  public enum Change {
    case insert(offset: Int, element: ChangeElement, associatedWith: Int?)
    case remove(offset: Int, element: ChangeElement, associatedWith: Int?)

    init(_offset offset: Int, element: ChangeElement, partner: Int?, isRemoval: Bool) {
      self =
        isRemoval
        ? .remove(offset: offset, element: element, associatedWith: partner)
        : .insert(offset: offset, element: element, associatedWith: partner)
    }

    var _parts: (offset: Int, element: ChangeElement, partner: Int?, isRemoval: Bool) {
      switch self {
      case .insert(let offset, let element, let partner): return (offset, element, partner, false)
      case .remove(let offset, let element, let partner): return (offset, element, partner, true)
      }
    }
  }

  public let insertions: [Change]
  public let removals: [Change]

  init(_changes changes: [Change]) {
    let ordered = changes.sorted { a, b in a._parts.offset < b._parts.offset }
    insertions = ordered.filter { change in !change._parts.isRemoval }
    removals = ordered.filter { change in change._parts.isRemoval }
  }

  /// Nil when an offset is negative or repeats, or an association is not returned.
  public init?<Changes: Collection>(_ changes: Changes) where Changes.Element == Change {
    var partners = [[Int: Int?]](repeating: [:], count: 2)
    for change in changes {
      let parts = change._parts
      let previous = partners[parts.isRemoval ? 1 : 0].updateValue(parts.partner, forKey: parts.offset)
      guard parts.offset >= 0, previous._isNil else { return nil }
    }
    for change in changes {
      let parts = change._parts
      if let partner = parts.partner, partners[parts.isRemoval ? 0 : 1][partner] != parts.offset { return nil }
    }
    self.init(_changes: changes._copyToArray())
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { removals.count + insertions.count }

  /// The changes are in an order in which they can be applied one at a time.
  public subscript(position: Int) -> Change {
    position < removals.count ? removals[removals.count - 1 - position] : insertions[position - removals.count]
  }

  public func inverse() -> CollectionDifference<ChangeElement> {
    let changes = map { (change: Change) -> Change in
      let parts = change._parts
      return Change(_offset: parts.offset, element: parts.element, partner: parts.partner, isRemoval: !parts.isRemoval)
    }
    return CollectionDifference<ChangeElement>(_changes: changes)
  }
}

extension CollectionDifference.Change: Equatable where ChangeElement: Equatable {}
extension CollectionDifference.Change: Hashable where ChangeElement: Hashable {}
extension CollectionDifference: Equatable where ChangeElement: Equatable {}
extension CollectionDifference: Codable where ChangeElement: Codable {}

extension CollectionDifference.Change: Codable where ChangeElement: Codable {
  enum _Key: String, CodingKey { case offset, element, associatedOffset, isRemove }

  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: _Key.self)
    self.init(
      _offset: try fields.decode(Int.self, forKey: .offset), element: try fields.decode(ChangeElement.self, forKey: .element),
      partner: try fields.decode(Int?.self, forKey: .associatedOffset),
      isRemoval: try fields.decode(Bool.self, forKey: .isRemove))
  }

  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: _Key.self)
    try fields.encode(_parts.isRemoval, forKey: .isRemove)
    try fields.encode(_parts.offset, forKey: .offset)
    try fields.encode(_parts.element, forKey: .element)
    try fields.encode(_parts.partner, forKey: .associatedOffset)
  }
}

extension CollectionDifference: Hashable where ChangeElement: Hashable {
  /// Associates the removal and the insertion of each element that has exactly one of both.
  public func inferringMoves() -> CollectionDifference<ChangeElement> {
    let removed = Dictionary(grouping: removals, by: { change in change._parts.element })
    let inserted = Dictionary(grouping: insertions, by: { change in change._parts.element })
    let changes = map { (change: Change) -> Change in
      let element = change._parts.element
      guard let from = removed[element], let to = inserted[element], from.count == 1, to.count == 1 else {
        return change
      }
      let (old, new) = (from[0]._parts.offset, to[0]._parts.offset)
      if change._parts.isRemoval { return .remove(offset: old, element: element, associatedWith: new) }
      return .insert(offset: new, element: element, associatedWith: old)
    }
    return CollectionDifference<ChangeElement>(_changes: changes)
  }
}

extension BidirectionalCollection {
  /// Myers's algorithm. `reaches[d][j]` is how far into the old elements a path gets with `j` removals in `d` changes.
  public func difference<C: BidirectionalCollection>(
    from other: C, by areEquivalent: (Element, Element) -> Bool
  ) -> CollectionDifference<Element> where C.Element == Element {
    let old = other._copyToArray()
    let new = _copyToArray()
    var reaches = [[Int]]()
    func endsInInsertion(_ d: Int, _ j: Int) -> Bool { j == 0 || (j < d && reaches[d - 1][j - 1] < reaches[d - 1][j]) }

    var j = 0
    search: while true {
      let d = reaches.count
      reaches.append([])
      for removals in 0...d {
        j = removals
        var x = d == 0 ? 0 : (endsInInsertion(d, j) ? reaches[d - 1][j] : reaches[d - 1][j - 1] + 1)
        let shift = d - 2 * j
        while x < old.count, x + shift < new.count, areEquivalent(old[x], new[x + shift]) { x += 1 }
        reaches[d].append(x)
        if x >= old.count, x + shift >= new.count { break search }
      }
    }

    var changes = [CollectionDifference<Element>.Change]()
    for d in stride(from: reaches.count - 1, to: 0, by: -1) {
      if endsInInsertion(d, j) {
        let offset = reaches[d - 1][j] + d - 1 - 2 * j
        changes.append(.insert(offset: offset, element: new[offset], associatedWith: nil))
      } else {
        j -= 1
        changes.append(.remove(offset: reaches[d - 1][j], element: old[reaches[d - 1][j]], associatedWith: nil))
      }
    }
    return CollectionDifference<Element>(_changes: changes)
  }
}

extension BidirectionalCollection where Element: Equatable {
  public func difference<C: BidirectionalCollection>(from other: C) -> CollectionDifference<Element>
  where C.Element == Element {
    difference(from: other, by: { a, b in a == b })
  }
}

extension RangeReplaceableCollection {
  public func applying(_ difference: CollectionDifference<Element>) -> Self? {
    var old = _copyToArray()[...]
    var removals = difference.removals[...]
    func nextKept() -> Element? {
      while let removal = removals.first, removal._parts.offset == old.startIndex, !old.popFirst()._isNil {
        removals.removeFirst()
      }
      return old.popFirst()
    }
    var result = [Element]()
    for change in difference.insertions {
      while result.count < change._parts.offset {
        guard let element = nextKept() else { return nil }
        result.append(element)
      }
      result.append(change._parts.element)
    }
    while let element = nextKept() { result.append(element) }
    return removals.isEmpty ? Self(result) : nil
  }
}
