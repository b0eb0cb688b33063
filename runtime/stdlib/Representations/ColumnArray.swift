/// An array that keeps one contiguous column for each stored property of its elements.
public struct ColumnArray<Element>: _RepresentedArray {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<Self>
  public typealias Iterator = IndexingIterator<Self>
  public typealias ArrayLiteralElement = Element

  var _columns: _Columns

  public init() { _columns = _emptyObject(_Columns.self) }

  public var count: Int { _columns.count }
  public var startIndex: Int { 0 }
  public var endIndex: Int { _columns.count }

  public subscript(index: Int) -> Element {
    @inline(__always)
    get {
      _checkIndex(index, count: _columns.count)
      defer { _keepAlive(_columns) }
      return _gather(Element.self, with: _Row(columns: _columns, index: index))
    }
    _modify {
      _makeUnique()
      _checkIndex(index, count: _columns.count)
      let mover = _RowMover(_columns, index)
      var element = mover.takeOut(Element.self)
      defer { mover.putIn(element) }
      yield &element
    }
  }

  @inline(__always)
  public func _next(at position: inout Int) -> Element? {
    guard position < _columns.count else { return nil }
    position &+= 1
    return .some(self[position &- 1])
  }

  /// The values of one property, as they are now. For a stored property that is the column itself, and nothing is
  /// copied; those of any other key path are gathered.
  @inline(__always)
  public func column<Value>(_ path: KeyPath<Element, Value>) -> Column<Value> {
    if path._field >= 0 { return Column(_columns: _columns, _skipped: _strideOfColumns(of: Element.self, before: path._field)) }
    return _gatherColumn(path._get)
  }

  @inline(never)
  func _gatherColumn<Value>(_ property: (Element) -> Value) -> Column<Value> {
    var gathered = ColumnArray<_Cell<Value>>()
    gathered.reserveCapacity(count)
    for element in self { gathered.append(_Cell(value: property(element))) }
    return Column(_columns: gathered._columns, _skipped: 0)
  }

  public mutating func reserveCapacity(_ minimumCapacity: Int) {
    if _columns.capacity < minimumCapacity { _reallocate(capacity: minimumCapacity) }
  }

  public mutating func append(_ newElement: Element) {
    _makeRoom(for: 1)
    _columns.count &+= 1
    _fillGap(at: _columns.count &- 1, with: newElement)
  }

  public mutating func _openGap(replacing range: Range<Int>, for added: Int) {
    let growth = added &- range.count
    _makeRoom(for: growth)
    _ColumnsOf<Element>.destroy(range, in: _columns)
    if growth == 0 { return }
    var shift = _ColumnTransfer(
      source: _columns, rows: range.upperBound..<count, target: _columns, firstRow: range.lowerBound &+ added, moving: true)
    _visitColumns(of: Element.self, with: &shift)
    _columns.count &+= growth
  }

  @inline(__always)
  public mutating func _fillGap(at index: Int, with element: consuming Element) {
    _RowMover(_columns, index).putIn(consume element)
  }

  @inline(__always)
  mutating func _makeUnique() {
    if _unlikely(_not(_isUnique(&_columns))) { _reallocate(capacity: 0) }
  }

  @inline(__always)
  mutating func _makeRoom(for extra: Int) {
    if _unlikely(_or(_not(_isUnique(&_columns)), _columns.capacity &- _columns.count < extra)) {
      _reallocate(capacity: _grownCapacity(count, extra, _columns.capacity))
    }
  }

  @inline(__always)
  mutating func _reallocate(capacity: Int) {
    let isUnique = _isUnique(&_columns)
    _columns = _ColumnsOf<Element>.relocating(_columns, capacity: capacity, moving: isUnique)
  }
}

struct _Cell<Value> {
  let value: Value
}

/// One property of all the elements of a ColumnArray, in contiguous memory. It shares the array's storage, so a change
/// to the array copies that while the column lives.
public struct Column<Element>: RandomAccessCollection, CustomStringConvertible {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<Self>
  public typealias Iterator = IndexingIterator<Self>

  let _columns: _Columns
  let _skipped: Int

  public var startIndex: Int { 0 }
  public var endIndex: Int { _columns.count }
  public var description: String { _describeElements(self) }

  public subscript(index: Int) -> Element {
    _read {
      _checkIndex(index, count: _columns.count)
      yield _columns.cell(Element.self, after: _skipped, row: index).pointee
      _keepAlive(_columns)
    }
  }

  @inline(__always)
  public func _next(at position: inout Int) -> Element? {
    guard position < _columns.count else { return nil }
    position &+= 1
    return .some(self[position &- 1])
  }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R? {
    defer { _keepAlive(_columns) }
    let start = _columns.cell(Element.self, after: _skipped, row: 0)
    return .some(try body(UnsafeBufferPointer<Element>(_start: start, count: _columns.count)))
  }
}

extension ColumnArray: Equatable where Element: Equatable {}
extension ColumnArray: Hashable where Element: Hashable {}
extension ColumnArray: Encodable where Element: Encodable {}
extension ColumnArray: Decodable where Element: Decodable {}
