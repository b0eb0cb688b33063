public struct Slice<Base: Collection>: Collection {
  public typealias Element = Base.Element
  public typealias Index = Base.Index
  public typealias Indices = Base.Indices
  public typealias SubSequence = Slice<Base>
  public typealias Iterator = IndexingIterator<Slice<Base>>

  var _base: Base
  var _start: Base.Index
  var _end: Base.Index

  public init(base: Base, bounds: Range<Base.Index>) {
    _base = base
    _start = bounds.lowerBound
    _end = bounds.upperBound
  }

  init(_checking bounds: Range<Base.Index>, in base: Base) {
    base._check(bounds)
    self.init(base: base, bounds: bounds)
  }

  public var base: Base { _base }
  public var startIndex: Base.Index { _start }
  public var endIndex: Base.Index { _end }
  public var indices: Base.Indices { _base.indices._slice(_start, _end) }
  public func index(after i: Base.Index) -> Base.Index { _base.index(after: i) }
  public func index(_ i: Base.Index, offsetBy n: Int) -> Base.Index { _base.index(i, offsetBy: n) }
  public func distance(from start: Base.Index, to end: Base.Index) -> Int { _base.distance(from: start, to: end) }

  /// The base's own `_next` would trust bounds that a program may have made up.
  public func _next(at position: inout Base.Index) -> Base.Element? {
    if position == _end { return nil }
    let element = _base[position]
    _base.formIndex(after: &position)
    return .some(element)
  }

  public func index(_ i: Base.Index, offsetBy n: Int, limitedBy limit: Base.Index) -> Base.Index? {
    _base.index(i, offsetBy: n, limitedBy: limit)
  }

  public subscript(position: Base.Index) -> Base.Element {
    _check(position)
    return _base[position]
  }

  public subscript(bounds: Range<Base.Index>) -> Slice<Base> { _narrowed(to: bounds) }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R? {
    try _base.withContiguousStorageIfAvailable { whole in try body(whole.extracting(_offsets)) }
  }

  var _offsets: Range<Int> {
    let offset = _base.distance(from: _base.startIndex, to: _start)
    return offset..<offset + count
  }

  func _narrowed(to bounds: Range<Base.Index>) -> Slice<Base> {
    _check(bounds)
    return Slice<Base>(base: _base, bounds: bounds)
  }
}

extension Slice: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Base.Index) -> Base.Index { _base.index(before: i) }
}

extension Slice: RandomAccessCollection where Base: RandomAccessCollection {}

extension Slice: MutableCollection where Base: MutableCollection {
  public subscript(position: Base.Index) -> Base.Element {
    get {
      _check(position)
      return _base[position]
    }
    set {
      _check(position)
      _base[position] = newValue
    }
    _modify {
      _check(position)
      yield &_base[position]
    }
  }

  public subscript(bounds: Range<Base.Index>) -> Slice<Base> {
    get { _narrowed(to: bounds) }
    set { _overwrite(bounds, with: newValue) }
  }

  public mutating func withContiguousMutableStorageIfAvailable<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R? {
    let offsets = _offsets
    return try _base.withContiguousMutableStorageIfAvailable { whole in
      var part = whole.extracting(offsets)
      return try body(&part)
    }
  }
}

extension Slice: RangeReplaceableCollection where Base: RangeReplaceableCollection {
  public init() {
    let base = Base()
    self.init(base: base, bounds: base.startIndex..<base.endIndex)
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Base.Index>, with newElements: C)
  where C.Element == Base.Element {
    _check(subrange)
    let offsets = _offsets
    let newCount = offsets.count - distance(from: subrange.lowerBound, to: subrange.upperBound) + newElements.count
    _base.replaceSubrange(subrange, with: newElements)
    _start = _base.index(_base.startIndex, offsetBy: offsets.lowerBound)
    _end = _base.index(_start, offsetBy: newCount)
  }
}

extension Collection where SubSequence == Slice<Self> {
  public subscript(bounds: Range<Index>) -> Slice<Self> { Slice<Self>(_checking: bounds, in: self) }
}
