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
    let run = try _longRun(count: count, by: less)
    guard run.isEmpty else {
      try _sort(count: run.lowerBound, by: less)
      try (self + run.upperBound)._sort(count: count &- run.upperBound, by: less)
      try _mergeInPlace(count: run.upperBound, middle: run.lowerBound, by: less)
      return try _mergeInPlace(count: count, middle: run.upperBound, by: less)
    }

    // A long buffer is sorted in halves, so that it needs only half as much scratch memory.
    let length = count < 4096 ? count : count &- count &>> 1
    var start = 0
    while start < count {
      try (self + start)._mergeSort(count: min(length, count &- start), by: less)
      start &+= length
    }
    try _mergeInPlace(count: count, middle: length, by: less)
  }

  /// Level n cuts the elements into 2^n parts that differ in length by at most one. Even levels merge into the buffer.
  /// A part is merged as soon as its halves are, while they are still in the cache.
  @inline(__always)
  func _mergeSort(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    let scratch = UnsafeMutablePointer<Pointee>.allocate(capacity: count)
    defer { scratch.deallocate() }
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

  /// Merges two adjacent runs. What has to move of the first is set aside, and the rest of that always fits the gap.
  @inline(never)
  func _mergeInPlace(count: Int, middle: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    if middle == count { return }
    var right = self + middle
    var front = self
    var unsure = middle
    while unsure > 0 {
      let half = unsure &>> 1
      let stays = try !less(right.pointee, front[half])
      front += _select(stays, half &+ 1, 0)
      unsure = _select(stays, unsure &- half &- 1, half)
    }
    let scratch = UnsafeMutablePointer<Pointee>.allocate(capacity: right - front)
    defer { scratch.deallocate() }
    scratch.moveInitialize(from: front, count: right - front)
    var left = scratch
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

  /// Finds a stretch that never descends, or always does and is then reversed. It is empty unless it is worth using.
  /// Only one place is tried, which is off the middle because two sorted halves would meet there.
  @inline(__always)
  func _longRun(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows -> Range<Int> {
    var start = (count &* 3) &>> 3
    var end = start &+ 2
    let descends = try less(self[start &+ 1], self[start])
    while start > 0, try less(self[start], self[start &- 1]) == descends { start &-= 1 }
    while end < count, try less(self[end], self[end &- 1]) == descends { end &+= 1 }
    if end &- start < count &>> 2 &+ 8 { return Range<Int>(_lower: 0, upper: 0) }
    var (low, high) = (self + start, self + (end &- 1))
    while _and(descends, low < high) {
      low._swap(with: high)
      (low, high) = (low + 1, high - 1)
    }
    return Range<Int>(_lower: start, upper: end)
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
