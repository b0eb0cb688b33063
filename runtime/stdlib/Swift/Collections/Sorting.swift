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

// A stable merge sort. Each pass copies the bits of every element between the buffer and a scratch one, and leaves its
// source whole, so a comparison that throws or contradicts itself loses nothing.
extension UnsafeMutablePointer {
  func _sort(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    if count <= 20 { return try _insertionSort(count: count, by: less) }
    let scratch = UnsafeMutablePointer<Pointee>.allocate(capacity: count)
    var source = self
    var target = scratch
    defer {
      if source != self { moveInitialize(from: source, count: count) }
      scratch.deallocate()
    }
    // A pass cuts the elements into 2^level parts that differ in length by at most one, and merges each part's halves.
    var level = 63 &- (count &- 1).leadingZeroBitCount
    while level >= 0 {
      var start = 0
      var half = 0
      while start < count {
        let middle = _boundary(half &+ 1, of: count, level: level &+ 1)
        let end = _boundary(half &+ 2, of: count, level: level &+ 1)
        try (target + start)._merge(source + start, source + middle, count: end &- start, by: less)
        start = end
        half &+= 2
      }
      (source, target) = (target, source)
      level &-= 1
    }
  }

  @inline(__always)
  func _insertionSort(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    var next = self + 1
    while next < self + count {
      var position = next
      while self < position, try less(position.pointee, position[-1]) {
        position._swap(with: position - 1)
        position -= 1
      }
      next += 1
    }
  }

  /// Merges two adjacent runs of nearly equal length into this memory. It works from both ends at once, so that the
  /// processor has two chains of work, and chooses each element without a branch.
  @inline(__always)
  func _merge(
    _ start: UnsafeMutablePointer<Pointee>, _ middle: UnsafeMutablePointer<Pointee>, count: Int,
    by less: (Pointee, Pointee) throws -> Bool
  ) rethrows {
    if count >= 16, try !less(middle.pointee, middle[-1]) { return moveInitialize(from: start, count: count) }
    var left = start
    var right = middle
    var leftEnd = middle
    var rightEnd = start + count
    var front = self
    var back = self + (count &- 1)
    while front < back {
      let takesRight = try less(right.pointee, left.pointee)
      front.moveInitialize(from: _select(takesRight, right, left), count: 1)
      front += 1
      right += _convert(takesRight, to: Int.self)
      left += _convert(_not(takesRight), to: Int.self)

      let takesLeft = try less(rightEnd[-1], leftEnd[-1])
      back.moveInitialize(from: _select(takesLeft, leftEnd, rightEnd) - 1, count: 1)
      back -= 1
      leftEnd -= _convert(takesLeft, to: Int.self)
      rightEnd -= _convert(_not(takesLeft), to: Int.self)
    }
    if _unlikely(_or(leftEnd < left, rightEnd < right)) { return moveInitialize(from: start, count: count) }
    if front == back { front.moveInitialize(from: _select(left < leftEnd, left, right), count: 1) }
  }
}

/// Where part number `part` of 2^level starts.
func _boundary(_ part: Int, of count: Int, level: Int) -> Int {
  let low = _convert(_wrappingMultiply(part, count), to: UInt.self) &>> _convert(level, to: UInt.self)
  return _multiplyHigh(part, count) &<< (64 &- level) | _convert(low, to: Int.self)
}
