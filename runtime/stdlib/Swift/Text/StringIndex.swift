extension String {
  public struct Index: Comparable, Hashable, Sendable {
    /// `_raw`, then a bit that is set if a character is known to start here.
    var _bits: Int

    init(_raw: Int) { _bits = _shiftLeft(_raw, 1) }
    init(_offset offset: Int) { _bits = _shiftLeft(offset, 2) }
    init(_characterAt offset: Int) { _bits = _or(_shiftLeft(offset, 2), 1) }

    /// A byte offset, doubled. An odd value is the second UTF-16 code unit of the scalar at that offset.
    var _raw: Int { _shiftRight(_bits, 1) }
    var _offset: Int { _shiftRight(_bits, 2) }
    var _startsCharacter: Bool { _equal(_and(_bits, 1), 1) }
    public var _isTrailingSurrogate: Bool { _equal(_and(_raw, 1), 1) }

    /// Making a new index would put two shifts between the steps of a loop.
    mutating func _move(bytes: Int) { _bits = _wrappingAdd(_and(_bits, -4), _shiftLeft(bytes, 2)) }

    public func hash(into hasher: inout Hasher) { hasher.combine(_raw) }
    public static func == (lhs: Index, rhs: Index) -> Bool { _equal(lhs._raw, rhs._raw) }
    public static func < (lhs: Index, rhs: Index) -> Bool { _less(lhs._raw, rhs._raw) }
  }
}

extension String.Index {
  public init(encodedOffset offset: Int) { self.init(_offset: offset) }
  public var encodedOffset: Int { _offset }

  public init<S: StringProtocol>(utf16Offset offset: Int, in s: S) {
    self = s.utf16.index(s.startIndex, offsetBy: offset, limitedBy: s.endIndex) ?? String.Index(_offset: s._upper + 1)
  }

  public func utf16Offset<S: StringProtocol>(in s: S) -> Int { s.utf16.distance(from: s.startIndex, to: self) }

  public init?<View: _TextView>(_ sourcePosition: String.Index, within target: View) {
    guard let position = sourcePosition.samePosition(in: target) else { return nil }
    self = position
  }

  public func samePosition<View: _TextView>(in view: View) -> String.Index? {
    guard view.startIndex <= self, self <= view.endIndex else { return nil }
    if self == view.startIndex || self == view.endIndex { return self }
    return view.index(before: view.index(after: self)) == self ? self : nil
  }
}
