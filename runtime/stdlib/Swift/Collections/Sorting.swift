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

// A stable merge sort. If the comparison throws, every element is still in the buffer once.
extension UnsafeMutablePointer {
  func _sort(count: Int, by less: (Pointee, Pointee) throws -> Bool) rethrows {
    var width = count < 20 ? 20 : 4
    var start = 0
    while start < count {
      try (self + start)._insertionSort(count: min(width, count &- start), by: less)
      start &+= width
    }
    if count <= width { return }
    let scratch = UnsafeMutablePointer<Pointee>.allocate(capacity: count)
    defer { scratch.deallocate() }
    while width < count {
      start = 0
      while start &+ width < count {
        let middle = start &+ width
        let end = min(middle &+ width, count)
        try (self + start)._merge(middle: self + middle, end: self + end, scratch: scratch, by: less)
        start = end
      }
      width &*= 2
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

  /// Merges the runs on either side of `middle`. The next element is chosen without a branch, which would be
  /// mispredicted half the time.
  @inline(__always)
  func _merge(
    middle: UnsafeMutablePointer<Pointee>, end: UnsafeMutablePointer<Pointee>, scratch: UnsafeMutablePointer<Pointee>,
    by less: (Pointee, Pointee) throws -> Bool
  ) rethrows {
    guard try less(middle.pointee, middle[-1]) else { return }
    let leftCount = distance(to: middle)
    scratch.moveInitialize(from: self, count: leftCount)
    let leftEnd = scratch + leftCount
    var left = scratch
    var right = middle
    var output = self
    defer { output.moveInitialize(from: left, count: left.distance(to: leftEnd)) }
    while _and(left < leftEnd, right < end) {
      let takesRight = try less(right.pointee, left.pointee)
      output.initialize(to: _select(takesRight, right, left).move())
      output += 1
      right += _convert(takesRight, to: Int.self)
      left += _convert(_not(takesRight), to: Int.self)
    }
  }
}
