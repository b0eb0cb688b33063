/// An array whose elements are packed bit by bit, with no padding. They must hold no references.
public struct PackedArray<Element>: _RepresentedArray {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<Self>
  public typealias Iterator = IndexingIterator<Self>
  public typealias ArrayLiteralElement = Element

  /// Enough for the elements and a spare word, unless there are no elements.
  var _words: [UInt64] = []
  var _count = 0

  public init() { _requireTrivial(Element.self, in: Self.self) }

  public static var bitsPerElement: Int {
    _requireTrivial(Element.self, in: Self.self)
    return _packedBits(of: Element.self)
  }

  public var count: Int { _count }
  public var startIndex: Int { 0 }
  public var endIndex: Int { _count }

  public subscript(index: Int) -> Element {
    @inline(__always)
    get {
      _checkIndex(index, count: _count)
      defer { _keepAlive(_words) }
      let width = _packedBits(of: Element.self)
      if _less(64, width) {
        var cursor = _BitCursor(store: _bits, position: index &* width)
        return cursor.make(Element.self)
      }
      var cursor = _BitCursor(store: _BitsInWord(word: _bits.load(width, at: index &* width)), position: 0)
      return cursor.make(Element.self)
    }
    @inline(__always)
    set {
      _words._makeUnique()
      _checkIndex(index, count: _count)
      _fillGap(at: index, with: newValue)
    }
  }

  @inline(__always)
  public func _next(at position: inout Int) -> Element? {
    guard position < _count else { return nil }
    position &+= 1
    return .some(self[position &- 1])
  }

  public mutating func reserveCapacity(_ minimumCapacity: Int) {
    if minimumCapacity > 0 { _words.reserveCapacity(Self._wordCount(for: minimumCapacity)) }
  }

  public mutating func append(_ newElement: Element) {
    _resize(to: _count &+ 1)
    _fillGap(at: _count &- 1, with: newElement)
  }

  public mutating func _openGap(replacing range: Range<Int>, for added: Int) {
    let width = _packedBits(of: Element.self), following = _count &- range.upperBound
    _resize(to: _count &- range.count + added)
    if following > 0, added != range.count {
      _BitsInMemory(words: _words._elements, mayStraddle: true)
        .move(following &* width, from: range.upperBound &* width, to: (range.lowerBound &+ added) &* width)
      _keepAlive(_words)
    }
  }

  @inline(__always)
  public mutating func _fillGap(at index: Int, with element: consuming Element) {
    let width = _packedBits(of: Element.self)
    if _less(64, width) {
      var cursor = _BitCursor(store: _bits, position: index &* width)
      cursor.take(element)
    } else {
      var cursor = _BitCursor(store: _BitsInWord(), position: 0)
      cursor.take(element)
      _bits.store(cursor.store.word, width, at: index &* width)
    }
    _keepAlive(_words)
  }

  @inline(__always)
  var _bits: _BitsInMemory {
    let width = _packedBits(of: Element.self)
    return _BitsInMemory(words: _words._elements, mayStraddle: width > 64 || width & (width &- 1) != 0)
  }

  static func _wordCount(for count: Int) -> Int { (count * _packedBits(of: Element.self)) &>> 6 &+ 2 }

  /// Makes the words unique, and never drops any.
  @inline(__always)
  mutating func _resize(to count: Int) {
    let missing = Self._wordCount(for: count) &- _words.count
    if missing > 0 { _words._appendZeros(missing) } else { _words._makeUnique() }
    _count = count
  }
}

extension Array where Element == UInt64 {
  @inline(__always)
  mutating func _appendZeros(_ count: Int) {
    _makeRoom(for: count)
    for _ in 0..<count { _appendWithRoom(0) }
  }
}

extension PackedArray: Equatable where Element: Equatable {}
extension PackedArray: Hashable where Element: Hashable {}
extension PackedArray: Encodable where Element: Encodable {}
extension PackedArray: Decodable where Element: Decodable {}
