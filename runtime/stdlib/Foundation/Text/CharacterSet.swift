/// A set of Unicode scalars, kept as its membership test.
public struct CharacterSet: SetAlgebra, Hashable, Sendable {
  public typealias Element = Unicode.Scalar
  public typealias ArrayLiteralElement = Unicode.Scalar

  var _test: (Unicode.Scalar) -> Bool
  var _edits: (rule: (Unicode.Scalar) -> Bool, exceptions: [Unicode.Scalar: Bool])?

  init(_test: @escaping (Unicode.Scalar) -> Bool) { self._test = _test }
  init(_categories: [Unicode.GeneralCategory]) { _test = { _categories.contains($0.properties.generalCategory) } }
  public init() { _test = { _ in false } }
  public init(arrayLiteral elements: Unicode.Scalar...) { self.init(elements) }
  public init(charactersIn string: String) { self.init(string.unicodeScalars) }
  public init(charactersIn range: Range<Unicode.Scalar>) { _test = { range.contains($0) } }
  public init(charactersIn range: ClosedRange<Unicode.Scalar>) { _test = { range.contains($0) } }

  public init<S: Sequence>(_ scalars: S) where S.Element == Unicode.Scalar {
    let members = Set<Unicode.Scalar>(scalars)
    _test = { members.contains($0) }
  }

  public static var whitespaces: CharacterSet {
    CharacterSet(_test: { $0.value == 9 || $0.value == 0x200B || $0.properties.generalCategory == .spaceSeparator })
  }

  public static var newlines: CharacterSet { CharacterSet(_test: { Character($0).isNewline }) }
  public static var whitespacesAndNewlines: CharacterSet { whitespaces.union(newlines) }
  public static var controlCharacters: CharacterSet { CharacterSet(_categories: [.control, .format]) }
  public static var decimalDigits: CharacterSet { CharacterSet(_categories: [.decimalNumber]) }
  public static var lowercaseLetters: CharacterSet { CharacterSet(_categories: [.lowercaseLetter]) }
  public static var uppercaseLetters: CharacterSet { CharacterSet(_categories: [.uppercaseLetter, .titlecaseLetter]) }
  public static var capitalizedLetters: CharacterSet { CharacterSet(_categories: [.titlecaseLetter]) }
  public static var nonBaseCharacters: CharacterSet {
    CharacterSet(_categories: [.nonspacingMark, .spacingMark, .enclosingMark])
  }
  public static var punctuationCharacters: CharacterSet { CharacterSet(_test: { Character($0).isPunctuation }) }
  public static var illegalCharacters: CharacterSet { CharacterSet(_categories: [.unassigned]) }
  public static var symbols: CharacterSet { CharacterSet(_test: { Character($0).isSymbol }) }

  public static var letters: CharacterSet {
    CharacterSet(_categories: [.lowercaseLetter, .uppercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter])
      .union(nonBaseCharacters)
  }

  public static var alphanumerics: CharacterSet {
    letters.union(CharacterSet(_categories: [.decimalNumber, .letterNumber, .otherNumber]))
  }

  public func contains(_ member: Unicode.Scalar) -> Bool { _test(member) }
  public var inverted: CharacterSet { CharacterSet(_test: { !self.contains($0) }) }
  public func union(_ other: CharacterSet) -> CharacterSet {
    CharacterSet(_test: { self.contains($0) || other.contains($0) })
  }
  public func intersection(_ other: CharacterSet) -> CharacterSet {
    CharacterSet(_test: { self.contains($0) && other.contains($0) })
  }
  public func subtracting(_ other: CharacterSet) -> CharacterSet { intersection(other.inverted) }
  public func symmetricDifference(_ other: CharacterSet) -> CharacterSet {
    CharacterSet(_test: { self.contains($0) != other.contains($0) })
  }
  public mutating func formUnion(_ other: CharacterSet) { self = union(other) }
  public mutating func formIntersection(_ other: CharacterSet) { self = intersection(other) }
  public mutating func subtract(_ other: CharacterSet) { self = subtracting(other) }
  public mutating func invert() { self = inverted }
  public mutating func insert(charactersIn string: String) { string.unicodeScalars.forEach { update(with: $0) } }
  public mutating func remove(charactersIn string: String) { string.unicodeScalars.forEach { remove($0) } }
  public mutating func insert(charactersIn range: Range<Unicode.Scalar>) {
    formUnion(CharacterSet(charactersIn: range))
  }
  public mutating func remove(charactersIn range: Range<Unicode.Scalar>) { subtract(CharacterSet(charactersIn: range)) }
  public mutating func insert(charactersIn range: ClosedRange<Unicode.Scalar>) { formUnion(.init(charactersIn: range)) }
  public mutating func remove(charactersIn range: ClosedRange<Unicode.Scalar>) { subtract(.init(charactersIn: range)) }
  public mutating func formSymmetricDifference(_ other: CharacterSet) { self = symmetricDifference(other) }

  /// Single scalars are kept as exceptions to the test, so that many changes do not make it slow.
  @discardableResult
  public mutating func update(with scalar: Unicode.Scalar) -> Unicode.Scalar? { _set(scalar, isMember: true) }
  @discardableResult
  public mutating func remove(_ scalar: Unicode.Scalar) -> Unicode.Scalar? { _set(scalar, isMember: false) }

  @discardableResult
  public mutating func insert(_ scalar: Unicode.Scalar) -> (inserted: Bool, memberAfterInsert: Unicode.Scalar) {
    (update(with: scalar) == nil, scalar)
  }

  mutating func _set(_ scalar: Unicode.Scalar, isMember: Bool) -> Unicode.Scalar? {
    let old = contains(scalar) ? scalar : nil
    let rule = _edits?.rule ?? _test
    var exceptions = _edits?.exceptions ?? [:]
    (_test, _edits) = (rule, nil)
    exceptions[scalar] = isMember
    _edits = (rule, exceptions)
    _test = { [exceptions] in exceptions[$0] ?? rule($0) }
    return old
  }

  public func hash(into hasher: inout Hasher) {
    for byte in UInt8.min...UInt8.max { hasher.combine(contains(Unicode.Scalar(byte))) }
  }

  public var isEmpty: Bool {
    for value in 0...0x10FFFF {
      if let scalar = Unicode.Scalar(value), contains(scalar) { return false }
    }
    return true
  }

  public static func == (lhs: CharacterSet, rhs: CharacterSet) -> Bool { lhs.symmetricDifference(rhs).isEmpty }
  public func isSubset(of other: CharacterSet) -> Bool { subtracting(other).isEmpty }
  public func isSuperset(of other: CharacterSet) -> Bool { other.isSubset(of: self) }
  public func isDisjoint(with other: CharacterSet) -> Bool { intersection(other).isEmpty }
}
