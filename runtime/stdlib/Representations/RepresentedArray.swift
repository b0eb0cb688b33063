/// What PackedArray and ColumnArray share. Every edit opens a gap and then fills it.
public protocol _RepresentedArray: RandomAccessCollection, MutableCollection, RangeReplaceableCollection,
  ExpressibleByArrayLiteral, CustomStringConvertible, CustomDebugStringConvertible, CustomReflectable
where Index == Int, Indices == Range<Int>, SubSequence == Slice<Self>, ArrayLiteralElement == Element {
  /// Makes the storage unique, and replaces the elements in a valid range with room for `added` new ones.
  mutating func _openGap(replacing range: Range<Int>, for added: Int)
  mutating func _fillGap(at index: Int, with element: consuming Element)
}

extension _RepresentedArray {
  public init(arrayLiteral elements: Element...) { self.init(elements) }

  public init(repeating repeatedValue: Element, count: Int) {
    _trap(if: count < 0, count, "Can't construct an array with count < 0: _")
    self.init()
    _openGap(replacing: 0..<0, for: count)
    for index in 0..<count { _fillGap(at: index, with: repeatedValue) }
  }

  public var description: String { _describeElements(self) }
  public var debugDescription: String { description }
  public var customMirror: Mirror { Mirror(self, unlabeledChildren: self, displayStyle: .collection) }

  public subscript(bounds: Range<Int>) -> Slice<Self> {
    get { Slice<Self>(_checking: bounds, in: self) }
    set { replaceSubrange(bounds, with: newValue) }
  }

  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element {
    if isEmpty { reserveCapacity(newElements.underestimatedCount) }
    for element in newElements { append(element) }
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == Element {
    _check(subrange)
    let added = newElements.count
    _openGap(replacing: subrange, for: added)
    var index = subrange.lowerBound
    for element in newElements {
      _trap(if: index == subrange.lowerBound &+ added, "invalid Collection: more than 'count' elements in collection")
      _fillGap(at: index, with: element)
      index &+= 1
    }
    _trap(if: index != subrange.lowerBound &+ added, "invalid Collection: less than 'count' elements in collection")
  }
}

extension _RepresentedArray where Element: Equatable {
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.count == rhs.count && lhs.elementsEqual(rhs) }
}

extension _RepresentedArray where Element: Hashable {
  public func hash(into hasher: inout Hasher) { _hashElements(into: &hasher) }
}

extension _RepresentedArray where Element: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList(self) }
}

extension _RepresentedArray where Element: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeList(of: Element.self)) }
}
