/// A set of Unicode scalars.
public struct CharacterSet: SetAlgebra, Hashable, Sendable {
  public typealias Element = Unicode.Scalar
  public typealias ArrayLiteralElement = Unicode.Scalar

  /// From `start` up to the next run, the members are the scalars of some general categories, often all or none.
  struct _Run: Equatable, Sendable {
    let start: UInt32
    let categories: UInt64
  }

  var _ascii = _ASCIISet()

  /// The members past ASCII. There are none before the first run.
  var _runs = [_Run]()

  static var _end: UInt32 { 0x110000 }

  public init() {}
  public init(arrayLiteral elements: Unicode.Scalar...) { self.init(elements) }
  public init(charactersIn string: String) { self.init(string.unicodeScalars) }
  public init(charactersIn range: Range<Unicode.Scalar>) { insert(charactersIn: range) }
  public init(charactersIn range: ClosedRange<Unicode.Scalar>) { insert(charactersIn: range) }

  public init<S: Sequence>(_ scalars: S) where S.Element == Unicode.Scalar {
    for scalar in scalars {
      if scalar.isASCII { _ascii.insert(UInt8(scalar.value)) } else { insert(charactersIn: scalar...scalar) }
    }
  }

  init(_ascii: _ASCIISet) { self._ascii = _ascii }

  /// The general categories whose abbreviations start with one of the names.
  @inline(never)
  init(_categories names: String...) {
    let categories = names.reduce(0) { $0 | Unicode.GeneralCategory._mask(named: $1) }
    _ascii = _ASCIISet { $0.properties.generalCategory._isIn(categories) }
    _runs = [_Run(start: 0x80, categories: categories)]
  }

  static var _newlines: String { "\n\u{B}\u{C}\r\u{85}\u{2028}\u{2029}" }

  static var _spaces: String {
    """
    \t \u{A0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\u{2004}\u{2005}\u{2006}\u{2007}\u{2008}\u{2009}\u{200A}\u{200B}\
    \u{202F}\u{205F}\u{3000}
    """
  }

  public static let whitespaces = CharacterSet(charactersIn: _spaces)
  public static let newlines = CharacterSet(charactersIn: _newlines)
  public static let whitespacesAndNewlines = CharacterSet(charactersIn: _spaces + _newlines)
  public static let controlCharacters = CharacterSet(_categories: "Cc", "Cf")
  public static let decimalDigits = CharacterSet(_categories: "Nd")
  public static let letters = CharacterSet(_categories: "L", "M")
  public static let alphanumerics = CharacterSet(_categories: "L", "M", "N")
  public static let lowercaseLetters = CharacterSet(_categories: "Ll")
  public static let uppercaseLetters = CharacterSet(_categories: "Lu", "Lt")
  public static let capitalizedLetters = CharacterSet(_categories: "Lt")
  public static let nonBaseCharacters = CharacterSet(_categories: "M")
  public static let punctuationCharacters = CharacterSet(_categories: "P")
  public static let symbols = CharacterSet(_categories: "S")
  public static let illegalCharacters = CharacterSet(_categories: "Cn")

  // MARK: Members

  public func contains(_ member: Unicode.Scalar) -> Bool {
    member.isASCII ? _ascii.contains(UInt8(member.value)) : _runsContain(member)
  }

  @inline(never)
  func _runsContain(_ member: Unicode.Scalar) -> Bool {
    let categories = _categories(afterRuns: _runCount(upTo: member.value))
    return categories == .max || categories != 0 && member.properties.generalCategory._isIn(categories)
  }

  func _runCount(upTo value: UInt32) -> Int { _runs._partitionPoint { $0.start <= value } }
  func _categories(afterRuns count: Int) -> UInt64 { count == 0 ? 0 : _runs[count - 1].categories }

  public var isEmpty: Bool {
    _ascii == _ASCIISet()
      && !_runs.indices.contains { i in
        let end = i + 1 < _runs.count ? _runs[i + 1].start : CharacterSet._end
        return _runs[i].categories != 0 && (_runs[i].start..<end).contains { Unicode.Scalar($0).map(contains) ?? false }
      }
  }

  // MARK: Changing

  @inline(never)
  mutating func _set(_ values: Range<UInt32>, areMembers: Bool) {
    _ascii = _ascii.combined(with: _ASCIISet(values)) { areMembers ? $0 | $1 : $0 & ~$1 }
    let (start, end, categories) = (Swift.max(values.lowerBound, 0x80), values.upperBound, areMembers ? UInt64.max : 0)
    guard start < end else { return }
    let replaced = _runCount(upTo: start - 1)..<_runCount(upTo: end)
    let (before, after) = (_categories(afterRuns: replaced.lowerBound), _categories(afterRuns: replaced.upperBound))
    _runs.removeSubrange(replaced)
    if after != categories { _runs.insert(_Run(start: end, categories: after), at: replaced.lowerBound) }
    if before != categories { _runs.insert(_Run(start: start, categories: categories), at: replaced.lowerBound) }
  }

  public mutating func insert(charactersIn string: String) { formUnion(CharacterSet(charactersIn: string)) }
  public mutating func remove(charactersIn string: String) { subtract(CharacterSet(charactersIn: string)) }

  public mutating func insert(charactersIn range: Range<Unicode.Scalar>) {
    _set(range.lowerBound.value..<range.upperBound.value, areMembers: true)
  }

  public mutating func remove(charactersIn range: Range<Unicode.Scalar>) {
    _set(range.lowerBound.value..<range.upperBound.value, areMembers: false)
  }

  public mutating func insert(charactersIn range: ClosedRange<Unicode.Scalar>) {
    _set(range.lowerBound.value..<range.upperBound.value + 1, areMembers: true)
  }

  public mutating func remove(charactersIn range: ClosedRange<Unicode.Scalar>) {
    _set(range.lowerBound.value..<range.upperBound.value + 1, areMembers: false)
  }

  @discardableResult
  public mutating func update(with scalar: Unicode.Scalar) -> Unicode.Scalar? {
    if contains(scalar) { return scalar }
    insert(charactersIn: scalar...scalar)
    return nil
  }

  @discardableResult
  public mutating func remove(_ scalar: Unicode.Scalar) -> Unicode.Scalar? {
    guard contains(scalar) else { return nil }
    remove(charactersIn: scalar...scalar)
    return scalar
  }

  @discardableResult
  public mutating func insert(_ scalar: Unicode.Scalar) -> (inserted: Bool, memberAfterInsert: Unicode.Scalar) {
    (update(with: scalar) == nil, scalar)
  }

  // MARK: Algebra

  /// The operation must give zero for two zeros.
  @inline(never)
  func _combined(with other: CharacterSet, _ operation: (UInt64, UInt64) -> UInt64) -> CharacterSet {
    var result = CharacterSet(_ascii: _ascii.combined(with: other._ascii, operation))
    var (mine, theirs) = (0, 0)
    while mine < _runs.count || theirs < other._runs.count {
      let a = mine < _runs.count ? _runs[mine].start : .max
      let b = theirs < other._runs.count ? other._runs[theirs].start : .max
      (mine, theirs) = (a <= b ? mine + 1 : mine, b <= a ? theirs + 1 : theirs)
      let categories = operation(_categories(afterRuns: mine), other._categories(afterRuns: theirs))
      if categories != result._categories(afterRuns: result._runs.count) {
        result._runs.append(_Run(start: Swift.min(a, b), categories: categories))
      }
    }
    return result
  }

  static let _all = CharacterSet(charactersIn: "\0"..."\u{10FFFF}")

  public var inverted: CharacterSet { symmetricDifference(._all) }
  public func union(_ other: CharacterSet) -> CharacterSet { _combined(with: other, |) }
  public func intersection(_ other: CharacterSet) -> CharacterSet { _combined(with: other, &) }
  public func subtracting(_ other: CharacterSet) -> CharacterSet { _combined(with: other) { $0 & ~$1 } }
  public func symmetricDifference(_ other: CharacterSet) -> CharacterSet { _combined(with: other, ^) }
  public mutating func invert() { self = inverted }
  public mutating func formUnion(_ other: CharacterSet) { self = union(other) }
  public mutating func formIntersection(_ other: CharacterSet) { self = intersection(other) }
  public mutating func subtract(_ other: CharacterSet) { self = subtracting(other) }
  public mutating func formSymmetricDifference(_ other: CharacterSet) { self = symmetricDifference(other) }
  public func isSubset(of other: CharacterSet) -> Bool { subtracting(other).isEmpty }
  public func isSuperset(of other: CharacterSet) -> Bool { other.isSubset(of: self) }
  public func isDisjoint(with other: CharacterSet) -> Bool { intersection(other).isEmpty }
  public func hash(into hasher: inout Hasher) { hasher.combine(_ascii) }
  public static func == (lhs: CharacterSet, rhs: CharacterSet) -> Bool { lhs.symmetricDifference(rhs).isEmpty }

  public func hasMember(inPlane plane: UInt8) -> Bool {
    var members = CharacterSet()
    members._set(UInt32(plane) << 16..<UInt32(plane) << 16 + 0x10000, areMembers: true)
    return !isDisjoint(with: members)
  }
}

extension Unicode.GeneralCategory {
  /// A bit for each category whose abbreviation starts with the name.
  @inline(never)
  static func _mask(named name: String) -> UInt64 {
    var rest = "LuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCoCn".utf8.makeIterator()
    var (mask, bit): (UInt64, UInt64) = (0, 1)
    while let major = rest.next(), let minor = rest.next() {
      if name.utf8.first == major, name.utf8.count == 1 || name.utf8.count == 2 && name.utf8.last == minor { mask |= bit }
      bit <<= 1
    }
    return mask
  }

  func _isIn(_ mask: UInt64) -> Bool { mask &>> UInt64(unsafeBitCast(self, to: UInt8.self)) & 1 == 1 }
}
