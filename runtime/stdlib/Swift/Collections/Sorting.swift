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

// A stable merge sort. Each merge copies the bits of its elements between the buffer and a scratch one, and leaves its
// source whole, so a comparison that throws or contradicts itself loses nothing.
extension UnsafeMutablePointer {
  func _sort(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    if count <= 20 { return try _insertionSort(count: count, by: less) }
    if try _orderIfMonotonic(count: count, by: less) { return }

    // A long buffer is sorted in halves, so that it needs only half as much scratch memory.
    let length = count < 4096 ? count : count &- count &>> 1
    let scratch = UnsafeMutablePointer<Pointee>.allocate(capacity: length)
    defer { scratch.deallocate() }
    var start = 0
    while start < count {
      try (self + start)._mergeSort(count: min(length, count &- start), scratch: scratch, by: less)
      start &+= length
    }
    if length < count { try _mergeInPlace(count: count, middle: length, scratch: scratch, by: less) }
  }

  /// Level n cuts the elements into 2^n parts that differ in length by at most one. Even levels merge into the buffer.
  /// A part is merged as soon as its halves are, while they are still in the cache.
  @inline(__always)
  func _mergeSort(count: Int, scratch: UnsafeMutablePointer<Pointee>, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    let deepest = 62 &- (count &- 1).leadingZeroBitCount
    try _orderPairs(count: count, level: deepest &+ 1, by: less)
    if deepest & 1 == 0 { scratch.moveInitialize(from: self, count: count) }
    var level = deepest
    var part = 0
    var start = 0
    var end = 0
    defer {
      if level >= 0, level & 1 == 0 { (self + start).moveInitialize(from: scratch + start, count: end &- start) }
    }
    while level >= 0 {
      start = _boundary(part, of: count, level: level)
      end = _boundary(part &+ 1, of: count, level: level)
      let middle = _boundary(part &* 2 &+ 1, of: count, level: level &+ 1)
      let source = _select(level & 1 == 0, scratch, self)
      let target = _select(level & 1 == 0, self, scratch)
      try (target + start)._merge(source + start, source + middle, count: end &- start, by: less)
      let endsParent = _or(part & 1 == 1, level == 0)
      part = _select(endsParent, part &>> 1, (part &+ 1) &<< (deepest &- level))
      level = _select(endsParent, level &- 1, deepest)
    }
  }

  /// Moves the first of two adjacent runs aside and merges them. What is left of it always fits the gap.
  @inline(__always)
  func _mergeInPlace(
    count: Int, middle: Int, scratch: UnsafeMutablePointer<Pointee>, by less: (Pointee, Pointee) throws -> Bool
  ) rethrows {
    scratch.moveInitialize(from: self, count: middle)
    var left = scratch
    var right = self + middle
    var front = self
    defer { front.moveInitialize(from: left, count: right - front) }
    while front < right, right < self + count {
      let takesRight = try less(right.pointee, left.pointee)
      front.moveInitialize(from: _select(takesRight, right, left), count: 1)
      front += 1
      right += _convert(takesRight, to: Int.self)
      left += _convert(_not(takesRight), to: Int.self)
    }
  }

  /// Sorts each part of the level whose parts have one or two elements.
  @inline(__always)
  func _orderPairs(count: Int, level: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    var first = self
    for part in 0..<1 &<< level {
      let last = self + (_boundary(part &+ 1, of: count, level: level) &- 1)
      if first != last {
        let swaps = try less(last.pointee, first.pointee)
        let greater = _select(swaps, first, last).move()
        first.moveInitialize(from: _select(swaps, last, first), count: 1)
        last.initialize(to: consume greater)
      }
      first = last + 1
    }
  }

  /// Finishes the work if the elements never descend, or always do.
  @inline(__always)
  func _orderIfMonotonic(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows -> Bool {
    var descents = 0
    var i = 1
    while i < count {
      descents &+= _convert(try less(self[i], self[i &- 1]), to: Int.self)
      if _and(descents != 0, descents != i) { return false }
      i &+= 1
    }
    var buffer = UnsafeMutableBufferPointer<Pointee>(_start: self, count: count)
    if descents != 0 { buffer.reverse() }
    return true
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
  let fraction = _convert(part &<< (62 &- level), to: UInt.self)
  return _convert(_multiplyHigh(fraction, _convert(count &* 4, to: UInt.self)), to: Int.self)
}
