public struct ArraySlice<Element>: _ContiguousCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = ArraySlice<Element>
  public typealias Iterator = IndexingIterator<ArraySlice<Element>>
  public typealias ArrayLiteralElement = Element

  var _array: [Element]

  /// The index of the array's first element, which is not zero once a slice has copied only its own part.
  var _shift: Int
  var _start: Int
  var _end: Int

  public var _elements: UnsafeMutablePointer<Element> { _array._elements + (_start &- _shift) }
  public var startIndex: Int { _start }
  public var endIndex: Int { _end }
  public var count: Int { _end &- _start }
  public var capacity: Int { _end &- _shift == _array.count ? _array.capacity &- (_start &- _shift) : count }
  public var debugDescription: String { "ArraySlice(" + description + ")" }

  public subscript(index: Int) -> Element {
    _read {
      _check(index)
      yield _array._elements[index &- _shift]
      _keepAlive(_array)
    }
    _modify {
      _makeUnique()
      _check(index)
      yield &_array._elements[index &- _shift]
    }
  }

  public subscript(bounds: Range<Int>) -> ArraySlice<Element> {
    get {
      _checkSubrange(bounds)
      return ArraySlice<Element>(_array: _array, _shift: _shift, _start: bounds.lowerBound, _end: bounds.upperBound)
    }
    set { replaceSubrange(bounds, with: newValue) }
  }

  func _checkSubrange(_ bounds: Range<Int>) {
    let (low, high) = (bounds.lowerBound, bounds.upperBound)
    _trap(if: low < _start, low, _start, _end, "ArraySlice index is out of range (before startIndex): _ is not in _..._")
    _trap(if: high > _end, high, _start, _end, "ArraySlice index is out of range: _ is not in _..._")
  }

  @inline(__always)
  public func _next(at position: inout Int) -> Element? {
    let index = position
    guard index < _end else { return nil }
    position = index &+ 1
    let element = _array._elements[index &- _shift]
    _keepAlive(_array)
    return .some(element)
  }

  public mutating func _makeUnique() {
    if _unlikely(_not(_isUnique(&_array._storage))) { _copyOwnElements() }
  }

  mutating func _copyOwnElements() {
    _array = _copyToArray()
    _shift = _start
  }

  public mutating func reserveCapacity(_ minimumCapacity: Int) {
    if capacity >= minimumCapacity { return }
    _copyOwnElements()
    _array.reserveCapacity(minimumCapacity)
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == Element {
    _checkSubrange(subrange)
    // Elements dropped from the front are let go once they outnumber the rest, so that a queue stays small.
    if _start - _shift > count + 16 { _copyOwnElements() }
    _makeUnique()
    _array.removeLast(_array.count - (_end - _shift))
    _array.replaceSubrange((subrange.lowerBound - _shift)..<(subrange.upperBound - _shift), with: newElements)
    _end = _array.count + _shift
  }
}

extension ArraySlice {
  public init() { self.init(_array: [Element](), _shift: 0, _start: 0, _end: 0) }
  public init(arrayLiteral elements: Element...) { self.init(elements) }

  public init<S: Sequence>(_ elements: S) where S.Element == Element {
    let array = elements._copyToArray()
    self.init(_array: array, _shift: 0, _start: 0, _end: array.count)
  }
}

extension ArraySlice: Equatable where Element: Equatable {}
extension ArraySlice: Hashable where Element: Hashable {}
