/// What an array literal calls, before it initializes the elements.
func _allocateArray<Element>(count: Int) -> (Array<Element>, UnsafeMutablePointer<Element>) {
  let array = Array<Element>(_capacity: count)
  if _less(0, count) { array._storage.count = count }
  let elements = array._elements
  return (array, elements)
}

public struct Array<Element>: _ContiguousCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = ArraySlice<Element>
  public typealias Iterator = IndexingIterator<Array<Element>>
  public typealias ArrayLiteralElement = Element

  var _storage: _ArrayStorage<Element>

  public init() { _storage = _emptyObject(_ArrayStorage<Element>.self) }
  public init(arrayLiteral elements: Element...) { self = elements }
  public init<S: Sequence>(_ elements: S) where S.Element == Element { self = elements._copyToArray() }

  @inline(__always)
  init(_capacity capacity: Int) {
    if _less(0, capacity) {
      _storage = _allocate(_ArrayStorage<Element>.self, tail: Element.self, count: capacity)
      _storage.capacity = capacity
    } else {
      _storage = _emptyObject(_ArrayStorage<Element>.self)
    }
  }

  public init(repeating repeatedValue: Element, count: Int) {
    _trap(if: _less(count, 0), count, "Can't construct Array with count < 0: _")
    self.init(_capacity: count)
    _elements.initialize(repeating: repeatedValue, count: count)
    if _less(0, count) { _storage.count = count }
  }

  public init(
    unsafeUninitializedCapacity capacity: Int,
    initializingWith initializer: (inout UnsafeMutableBufferPointer<Element>, inout Int) throws -> Void
  ) rethrows {
    let array = Array<Element>(_capacity: Swift.max(capacity, 1))
    var buffer = UnsafeMutableBufferPointer<Element>(_start: array._elements, count: capacity)
    var initialized = 0
    defer {
      _trap(
        if: initialized > capacity, initialized, capacity,
        "Initialized count set to greater than specified capacity: _ exceeds _")
      array._storage.count = initialized
    }
    try initializer(&buffer, &initialized)
    self = array
  }

  public var _elements: UnsafeMutablePointer<Element> { _tail(of: _storage, as: Element.self) }
  public var count: Int { _storage.count }
  public var capacity: Int { _storage.capacity }
  public var isEmpty: Bool { _equal(_storage.count, 0) }
  public var startIndex: Int { 0 }
  public var endIndex: Int { _storage.count }
  public var debugDescription: String { description }
  public func _copyToArray() -> [Element] { self }

  public subscript(index: Int) -> Element {
    _read {
      _checkIndex(index, count: _storage.count)
      yield _tail(of: _storage, as: Element.self)[index]
      _keepAlive(_storage)
    }
    _modify {
      _makeUnique()
      _checkIndex(index, count: _storage.count)
      yield &_tail(of: _storage, as: Element.self)[index]
    }
  }

  public subscript(bounds: Range<Int>) -> ArraySlice<Element> {
    get {
      _checkSubrange(bounds)
      return ArraySlice<Element>(_array: self, _shift: 0, _start: bounds.lowerBound, _end: bounds.upperBound)
    }
    set { replaceSubrange(bounds, with: newValue) }
  }

  func _checkSubrange(_ bounds: Range<Int>) {
    let (low, high) = (bounds.lowerBound, bounds.upperBound)
    _trap(if: _less(low, 0), low, count, "Negative Array index is out of range: _ is not in 0..._")
    _trap(if: _less(count, high), high, count, "Array index is out of range: _ is not in 0..._")
  }

  @inline(__always)
  public func _next(at position: inout Int) -> Element? {
    let index = position
    guard _less(index, _storage.count) else { return nil }
    position = _wrappingAdd(index, 1)
    let element = _tail(of: _storage, as: Element.self)[index]
    _keepAlive(_storage)
    return .some(element)
  }

  @inline(__always)
  public func _previous(before position: inout Int) -> Element? {
    guard _less(0, position) else { return nil }
    position = _wrappingSubtract(position, 1)
    return .some(self[position])
  }

  @inline(__always)
  public mutating func _makeUnique() {
    if _unlikely(_not(_isUnique(&_storage))) { _reallocate(capacity: 0) }
  }

  /// Makes the storage unique, with room for `extra` more elements.
  @inline(__always)
  mutating func _makeRoom(for extra: Int) {
    let isUnique = _isUnique(&_storage)
    if _unlikely(_or(_not(isUnique), _less(_wrappingSubtract(_storage.capacity, _storage.count), extra))) {
      _grow(by: extra)
    }
  }

  @inline(__always)
  mutating func _grow(by extra: Int) { _reallocate(capacity: _grownCapacity(count, extra, capacity)) }

  /// The storage goes to the slow path by value, so that the array itself can stay in a register.
  @inline(__always)
  mutating func _reallocate(capacity: Int) {
    let isUnique = _isUnique(&_storage)
    _storage = _storage.relocated(capacity: capacity, moving: isUnique)
  }

  public mutating func reserveCapacity(_ minimumCapacity: Int) {
    if capacity < minimumCapacity { _reallocate(capacity: minimumCapacity) }
  }

  @inline(__always)
  public mutating func append(_ newElement: consuming Element) {
    _makeRoom(for: 1)
    _appendWithRoom(consume newElement)
  }

  /// Appends to an array that was never copied.
  @inline(__always)
  mutating func _appendToUnique(_ newElement: consuming Element) {
    if _unlikely(_equal(_storage.count, _storage.capacity)) { _grow(by: 1) }
    _appendWithRoom(consume newElement)
  }

  /// A small trivial element is always written and only then counted, which spares a branch that is hard to predict.
  @inline(__always)
  mutating func _appendToUnique(_ newElement: Element, if condition: Bool) {
    guard _and(_isTrivial(Element.self), _lessOrEqual(_stride(of: Element.self), 32)) else {
      if condition { _appendToUnique(newElement) }
      return
    }
    if _unlikely(_equal(_storage.count, _storage.capacity)) {
      if _not(condition) { return }
      _grow(by: 1)
    }
    let count = _storage.count
    _storage.count = _wrappingAdd(count, _convert(condition, to: Int.self))
    _initialize(_offset(_elements, by: count, of: Element.self), to: newElement)
  }

  @inline(__always)
  mutating func _appendWithRoom(_ newElement: consuming Element) {
    let count = _storage.count
    _storage.count = _wrappingAdd(count, 1)
    _initialize(_offset(_elements, by: count, of: Element.self), to: consume newElement)
  }

  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element {
    _makeRoom(for: newElements.underestimatedCount)
    let end = _elements + count
    let copied: Int? = newElements.withContiguousStorageIfAvailable { buffer in
      end.initialize(from: buffer._elements._immutable, count: buffer.count)
      return buffer.count
    }
    if let added = copied {
      _storage.count &+= added
    } else {
      for element in newElements { _appendToUnique(element) }
    }
  }

  public mutating func insert(_ newElement: consuming Element, at i: Int) {
    _checkSubrange(Range<Int>(_lower: i, upper: i))
    _makeRoom(for: 1)
    let slot = _elements + i
    (slot + 1).moveInitialize(from: slot, count: count &- i)
    slot.initialize(to: consume newElement)
    _storage.count &+= 1
  }

  @discardableResult
  public mutating func remove(at index: Int) -> Element {
    _makeUnique()
    _checkIndex(index, count: count)
    let slot = _elements + index
    let element = slot.move()
    _storage.count &-= 1
    slot._moveDown(from: slot + 1, count: count &- index)
    return element
  }

  @discardableResult
  public mutating func removeLast() -> Element {
    _trap(if: isEmpty, "Can't remove last element from an empty collection")
    _makeUnique()
    let last = _wrappingSubtract(_storage.count, 1)
    _storage.count = last
    return (_elements + last).move()
  }

  public mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }

  public mutating func removeAll(keepingCapacity keepCapacity: Bool = false) {
    if keepCapacity, _isUnique(&_storage) {
      let oldCount = count
      _storage.count = 0
      _elements.deinitialize(count: oldCount)
    } else {
      self = Array<Element>(_capacity: keepCapacity ? capacity : 0)
    }
  }

  /// A small trivial element is swapped whether it stays or not, which spares a branch that is hard to predict.
  public mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
    guard _and(_isTrivial(Element.self), _lessOrEqual(_stride(of: Element.self), 16)) else {
      return removeSubrange(try _moveToEnd(where: shouldBeRemoved)..<count)
    }
    guard var kept = try firstIndex(where: shouldBeRemoved) else { return }
    _makeUnique()
    for position in kept &+ 1..<count {
      let stays = try !shouldBeRemoved(_elements[position])
      (_elements + kept)._swap(with: _elements + position)
      kept &+= _convert(stays, to: Int.self)
    }
    _storage.count = kept
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == Element {
    let (low, high) = (subrange.lowerBound, subrange.upperBound)
    _trap(if: low < 0, low, high, "Array replace: subrange start is negative: _..<_")
    _trap(if: high > count, low, high, count, "Array replace: subrange extends past the end: _..<_ is not within 0..<_")
    let added = newElements.count
    let removed = high &- low
    _makeRoom(for: added &- removed)
    var slot = _elements + low
    slot.deinitialize(count: removed)
    let end = slot + added
    if added != removed { end.moveInitialize(from: slot + removed, count: count &- high) }
    _storage.count &+= added &- removed
    for element in newElements {
      _trap(if: slot == end, "invalid Collection: more than 'count' elements in collection")
      slot.initialize(to: element)
      slot += 1
    }
    _trap(if: slot != end, "invalid Collection: less than 'count' elements in collection")
  }

  public mutating func swapAt(_ i: Int, _ j: Int) {
    if _equal(i, j) { return }
    _makeUnique()
    _checkIndex(i, count: count)
    _checkIndex(j, count: count)
    (_elements + i)._swap(with: _elements + j)
  }

  public static func + (lhs: [Element], rhs: [Element]) -> [Element] {
    var result = lhs  // which grows in place if the caller is done with it
    if _not(_isUnique(&result._storage)) { result._reallocate(capacity: result.count + rhs.count) }
    result.append(contentsOf: rhs)
    return result
  }

  public static func += (lhs: inout [Element], rhs: [Element]) { lhs.append(contentsOf: rhs) }
}

extension Array: Equatable where Element: Equatable {}
extension Array: Hashable where Element: Hashable {}
