public struct ContiguousArray<Element>: _ContiguousCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = ArraySlice<Element>
  public typealias Iterator = IndexingIterator<ContiguousArray<Element>>
  public typealias ArrayLiteralElement = Element

  var _array: [Element]

  public init() { _array = [Element]() }
  public init(arrayLiteral elements: Element...) { _array = elements }
  public init<S: Sequence>(_ elements: S) where S.Element == Element { _array = elements._copyToArray() }
  public init(repeating repeatedValue: Element, count: Int) {
    _array = [Element](repeating: repeatedValue, count: count)
  }

  public init(
    unsafeUninitializedCapacity capacity: Int,
    initializingWith initializer: (inout UnsafeMutableBufferPointer<Element>, inout Int) throws -> Void
  ) rethrows {
    _array = try [Element](unsafeUninitializedCapacity: capacity, initializingWith: initializer)
  }

  public var _elements: UnsafeMutablePointer<Element> { _array._elements }
  public var startIndex: Int { 0 }
  public var endIndex: Int { _array.count }
  public var count: Int { _array.count }
  public var capacity: Int { _array.capacity }
  public var debugDescription: String { "ContiguousArray(" + description + ")" }

  public subscript(index: Int) -> Element {
    _read { yield _array[index] }
    _modify { yield &_array[index] }
  }

  public subscript(bounds: Range<Int>) -> ArraySlice<Element> {
    get { _array[bounds] }
    set { _array[bounds] = newValue }
  }

  public func _copyToArray() -> [Element] { _array }
  public func _next(at position: inout Int) -> Element? { _array._next(at: &position) }
  public mutating func _makeUnique() { _array._makeUnique() }
  public mutating func reserveCapacity(_ minimumCapacity: Int) { _array.reserveCapacity(minimumCapacity) }
  public mutating func append(_ newElement: Element) { _array.append(newElement) }
  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element {
    _array.append(contentsOf: newElements)
  }
  public mutating func swapAt(_ i: Int, _ j: Int) { _array.swapAt(i, j) }

  @discardableResult
  public mutating func remove(at index: Int) -> Element { _array.remove(at: index) }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == Element {
    _array.replaceSubrange(subrange, with: newElements)
  }
}

extension ContiguousArray: Equatable where Element: Equatable {}
extension ContiguousArray: Hashable where Element: Hashable {}
