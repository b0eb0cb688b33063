extension Sequence {
  public func sorted(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows -> [Element] {
    var result = _copyToArray()
    result._makeUnique()
    try result._elements._sort(count: result.count, by: areInIncreasingOrder)
    return result
  }
}

extension Sequence where Element: Comparable {
  public func sorted() -> [Element] { sorted(by: { a, b in a < b }) }
}

extension MutableCollection where Self: RandomAccessCollection {
  public mutating func sort(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows {
    let sortedInPlace: Void? = try withContiguousMutableStorageIfAvailable { buffer in
      try buffer._elements._sort(count: buffer.count, by: areInIncreasingOrder)
    }
    if sortedInPlace._isNil {
      let ordered = try sorted(by: areInIncreasingOrder)
      _overwrite(startIndex..<endIndex, with: ordered)
    }
  }
}

extension MutableCollection where Self: RandomAccessCollection, Element: Comparable {
  public mutating func sort() { sort(by: { a, b in a < b }) }
}

extension Array {
  /// How many elements pass a test, when all those come first.
  public func _partitionPoint(_ passes: (Element) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
