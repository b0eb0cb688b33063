// The storage of a ColumnArray: one object, in which the columns follow each other.

/// What is the same for every element type.
class _Columns {
  final var count: Int = 0
  final var capacity: Int = 0

  /// `skipped` is the sum of the strides of the columns before this one.
  @inline(__always)
  final func cell<Field>(_: Field.Type, after skipped: Int, row: Int) -> UnsafeMutablePointer<Field> {
    let column = _offset(_tail(of: self, as: Field.self), by: capacity &* skipped, of: UInt8.self)
    return _offset(column, by: row, of: Field.self)
  }
}

final class _ColumnsOf<Element>: _Columns {
  deinit { Self.destroy(0..<count, in: self) }

  /// New storage with the same elements, which are moved or copied, and at least the given capacity.
  @inline(never)
  static func relocating(_ old: _Columns, capacity wanted: Int, moving: Bool) -> _Columns {
    // A multiple of 16 aligns every column, and an odd one keeps them from competing for the same cache sets.
    let capacity = (max(wanted, old.count) + 15) & ~15 | 16
    let new: _Columns = _allocate(_ColumnsOf.self, tail: UInt8.self, count: capacity * _strideOfColumns(of: Element.self))
    new.capacity = capacity
    var transfer = _ColumnTransfer(source: old, rows: 0..<old.count, target: new, firstRow: 0, moving: moving)
    _visitColumns(of: Element.self, with: &transfer)
    new.count = old.count
    if moving { old.count = 0 }
    _keepAlive(old)
    return new
  }

  /// Goes row by row, so that deinits run in the order that an Array gives them.
  static func destroy(_ rows: Range<Int>, in columns: _Columns) {
    if _isTrivial(Element.self) { return }
    for row in rows { _ = _RowMover(columns, row).takeOut(Element.self) }
  }
}

/// A struct or tuple has a column for each field, and any other type is one column.
@inline(__always)
func _visitColumns<Element, Visitor: _FieldTypeVisitor>(of _: Element.Type, with visitor: inout Visitor) {
  if _less(0, _fieldCount(of: Element.self)) {
    _visitFieldTypes(of: Element.self, with: &visitor)
  } else {
    visitor.visit(_typeName(Void.self), Element.self)
  }
}

@inline(__always)
func _gather<Element, Maker: _PartMaker>(_: Element.Type, with maker: consuming Maker) -> Element {
  var maker = consume maker
  if _less(0, _fieldCount(of: Element.self)) { return _putTogether(Element.self, case: 0, with: &maker) }
  return maker.make(Element.self)
}

@inline(__always)
func _strideOfColumns<Element>(of _: Element.Type, before limit: Int = .max) -> Int {
  var sum = _StrideSum(left: limit)
  _visitColumns(of: Element.self, with: &sum)
  return sum.total
}

struct _StrideSum: _FieldTypeVisitor {
  var left: Int
  var total = 0

  @inline(__always)
  mutating func visit<Field>(_: UnsafePointer<UInt8>, _: Field.Type) {
    total &+= _select(left > 0, _stride(of: Field.self), 0)
    left &-= 1
  }
}

/// Moves or copies a run of rows, a column at a time. Moved runs may overlap.
struct _ColumnTransfer: _FieldTypeVisitor {
  let source: _Columns, rows: Range<Int>
  let target: _Columns, firstRow: Int
  let moving: Bool
  var skipped = 0

  mutating func visit<Field>(_: UnsafePointer<UInt8>, _: Field.Type) {
    let from = source.cell(Field.self, after: skipped, row: rows.lowerBound)
    let to = target.cell(Field.self, after: skipped, row: firstRow)
    skipped &+= _stride(of: Field.self)
    if _or(_isTrivial(Field.self), moving) {
      to.moveInitialize(from: from, count: rows.count)
    } else {
      to.initialize(from: from._immutable, count: rows.count)
    }
  }
}

/// Goes through the cells of one row, and copies them out.
struct _Row: _PartMaker {
  let columns: _Columns, index: Int
  var skipped = 0

  @inline(__always)
  mutating func next<Field>(_: Field.Type) -> UnsafeMutablePointer<Field> {
    let cell = columns.cell(Field.self, after: skipped, row: index)
    skipped &+= _stride(of: Field.self)
    return cell
  }

  @inline(__always)
  mutating func make<Field>(_: Field.Type) -> Field { next(Field.self).pointee }
}

/// Moves an element out of a row or into it, each at most once. A field that would go back as it came never moves.
struct _RowMover: _PartTaker, _PartMaker {
  var row: _Row
  var column = 0
  let lease: Int

  @inline(__always)
  init(_ columns: _Columns, _ index: Int) {
    row = _Row(columns: columns, index: index)
    lease = _lease()
  }

  @inline(__always)
  func takeOut<Element>(_: Element.Type) -> Element {
    defer { _keepAlive(row.columns) }
    return _gather(Element.self, with: self)
  }

  @inline(__always)
  func putIn<Element>(_ element: consuming Element) {
    var mover = self
    if _less(0, _fieldCount(of: Element.self)) { _takeApart(consume element, with: &mover) } else { mover.take(consume element) }
    _keepAlive(row.columns)
  }

  @inline(__always)
  mutating func next<Field>(_: Field.Type) -> UnsafeMutablePointer<Field> {
    column &+= 1
    return _leased(row.next(Field.self), lease, part: column)
  }

  @inline(__always)
  mutating func make<Field>(_: Field.Type) -> Field { _take(next(Field.self), as: Field.self) }

  @inline(__always)
  mutating func take<Field>(_ field: consuming Field) { _initialize(next(Field.self), to: consume field) }
}
