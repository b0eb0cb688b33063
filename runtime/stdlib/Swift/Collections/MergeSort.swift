// A stable merge sort. Each merge copies the bits of its elements between the buffer and a scratch one, and leaves its
// source whole, so a comparison that throws or contradicts itself loses nothing.
//
// Where the input has some order, that is kept and merged by long streaks. What has none is sorted without branching on
// comparisons, since those cannot be predicted.

/// What is known of a stretch of elements.
enum _Order { case none, ascending, strictlyDescending }

extension UnsafeMutablePointer {
  static var _shortStretch: Int { 24 }

  func _sort(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    if count <= Self._shortStretch { return try _insertionSort(count: count, by: less) }
    // A long buffer is sorted in halves, so that it needs only half as much scratch memory.
    let room = count < 4096 ? count : count &- count &>> 1
    let scratch = Self.allocate(capacity: room)
    defer { scratch.deallocate() }
    let order = try _exploitOrder(count: count, room: room, scratch: scratch, by: less)
    try _settle(order, count: count, scratch: scratch, by: less)
  }

  /// Sorts by halves, but leaves the work to the caller while the halves have no order, or one that runs through both.
  @inline(never)
  func _exploitOrder(count: Int, room: Int, scratch: Self, by less: (Pointee, Pointee) throws -> Bool) rethrows -> _Order {
    if count <= Self._shortStretch { return try _order(count: count, by: less) }
    let half = count &>> 1, second = self + half
    let left = try _exploitOrder(count: half, room: room, scratch: scratch, by: less)
    let right = try second._exploitOrder(count: count &- half, room: room, scratch: scratch, by: less)
    if left == right, try left == .none ? count <= room : (second - 1)._order(count: 2, by: less) == left { return left }
    try _settle(left, count: half, scratch: scratch, by: less)
    try second._settle(right, count: count &- half, scratch: scratch, by: less)
    try _mergeInPlace(count: count, middle: half, scratch: scratch, by: less)
    return .ascending
  }

  @inline(__always)
  func _order(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows -> _Order {
    let descends = try less(self[1], self[0])
    var next = 2
    while next < count {
      if try less(self[next], self[next &- 1]) != descends { return .none }
      next &+= 1
    }
    return descends ? .strictlyDescending : .ascending
  }

  /// Makes a stretch ascend.
  @inline(never)
  func _settle(_ order: _Order, count: Int, scratch: Self, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    switch order {
    case .ascending: break
    case .strictlyDescending: for i in 0..<count &>> 1 { (self + i)._swap(with: self + (count &- 1 &- i)) }
    case .none where count <= Self._shortStretch: try _insertionSort(count: count, by: less)
    case .none: try _mergeSort(count: count, scratch: scratch, by: less)
    }
  }

  @inline(never)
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

  /// Merges two adjacent runs. What has to move of the first is set aside, and the rest of that always fits the gap.
  @inline(__always)
  func _mergeInPlace(count: Int, middle: Int, scratch: Self, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    let end = self + count
    var right = self + middle
    var front = try self + _streak(count: middle, before: right, isFirstRun: true, by: less)
    var left = scratch
    scratch.moveInitialize(from: front, count: right - front)
    defer { front.moveInitialize(from: left, count: right - front) }
    while front < right, right < end {
      let (oldLeft, oldRight) = (left, right)
      let stop = front + min(min(right - front, end - right), 8)
      while front < stop {
        let takesRight = try less(right.pointee, left.pointee)
        front.moveInitialize(from: _select(takesRight, right, left), count: 1)
        front += 1
        right += _convert(takesRight, to: Int.self)
        left += _convert(_not(takesRight), to: Int.self)
      }
      // A run that gave all of those elements probably has more to give.
      if right == oldRight {
        let length = try left._streak(count: right - front, before: right, isFirstRun: true, by: less)
        front.moveInitialize(from: left, count: length)
        (front, left) = (front + length, left + length)
      } else if left == oldLeft {
        let length = try right._streak(count: end - right, before: left, isFirstRun: false, by: less)
        front.moveInitialize(from: right, count: length)
        (front, right) = (front + length, right + length)
      }
    }
  }

  /// How many of a run's elements go before one of the other run. The steps of the search double until one is too long.
  @inline(never)
  func _streak(count: Int, before other: Self, isFirstRun: Bool, by less: (Pointee, Pointee) throws -> Bool) rethrows -> Int {
    var (low, high, step) = (0, count, 4)
    while low < high {
      let probe = low &+ min(step, (high &- low) &>> 1)
      let (first, second) = (_select(isFirstRun, self + probe, other), _select(isFirstRun, other, self + probe))
      if try less(second.pointee, first.pointee) == isFirstRun {
        high = probe
      } else {
        (low, step) = (probe &+ 1, min(step &* 2, count))
      }
    }
    return low
  }

  /// Level n cuts the elements into 2^n parts that differ in length by at most one. Even levels merge into the buffer.
  /// A part is merged as soon as its halves are, while they are still in the cache.
  @inline(__always)
  func _mergeSort(count: Int, scratch: Self, by less: (Pointee, Pointee) throws -> Bool) rethrows {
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
