public protocol RandomAccessCollection<Element>: BidirectionalCollection
where SubSequence: RandomAccessCollection, Indices: RandomAccessCollection {
  @_nonoverride func index(_ i: Index, offsetBy distance: Int) -> Index
  @_nonoverride func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index?
  @_nonoverride func distance(from start: Index, to end: Index) -> Int
}

extension RandomAccessCollection {
  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    _passes(self.distance(from: i, to: limit), moving: distance) ? nil : .some(index(i, offsetBy: distance))
  }
}

/// Whether a move by a distance goes past a limit that is `room` away.
func _passes(_ room: Int, moving distance: Int) -> Bool {
  distance > 0 ? _and(room >= 0, room < distance) : _and(room <= 0, distance < room)
}

extension RandomAccessCollection where Index: Strideable, Index.Stride == Int, Indices == Range<Index> {
  public var indices: Range<Index> { Range<Index>(_lower: startIndex, upper: endIndex) }
  public func index(after i: Index) -> Index { i.advanced(by: 1) }
  public func index(before i: Index) -> Index { i.advanced(by: -1) }
  public func index(_ i: Index, offsetBy distance: Int) -> Index { i.advanced(by: distance) }
  public func distance(from start: Index, to end: Index) -> Int { start.distance(to: end) }
}
