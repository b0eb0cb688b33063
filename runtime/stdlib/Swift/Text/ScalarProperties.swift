/// The general category in five bits, the numeric type in two, and then one bit for each binary property, in the
/// order that the table generator lists them.
@_extern(c, "swc_scalar_properties") func _scalarProperties(_ scalar: UInt32) -> UInt64
@_extern(c, "swc_numeric_value") func _numericValue(_ scalar: UInt32) -> Double
@_extern(c, "swc_combining_class") func _combiningClass(_ scalar: UInt32) -> UInt32
@_extern(c, "swc_titlecase") func _specialTitlecase(_ scalar: UInt32, _ out: UnsafeMutablePointer<UInt8>) -> Int

extension Unicode {
  public enum GeneralCategory: Hashable, Sendable {
    case uppercaseLetter, lowercaseLetter, titlecaseLetter, modifierLetter, otherLetter
    case nonspacingMark, spacingMark, enclosingMark
    case decimalNumber, letterNumber, otherNumber
    case connectorPunctuation, dashPunctuation, openPunctuation, closePunctuation
    case initialPunctuation, finalPunctuation, otherPunctuation
    case mathSymbol, currencySymbol, modifierSymbol, otherSymbol
    case spaceSeparator, lineSeparator, paragraphSeparator
    case control, format, surrogate, privateUse, unassigned
  }

  public enum NumericType: Hashable, Sendable {
    case decimal, digit, numeric
  }

  public struct CanonicalCombiningClass: RawRepresentable, Hashable, Comparable, Sendable {
    public typealias RawValue = UInt8

    public let rawValue: UInt8

    public init(rawValue: UInt8) { self.rawValue = rawValue }
    public static var notReordered: CanonicalCombiningClass { CanonicalCombiningClass(rawValue: 0) }
    public static func < (lhs: CanonicalCombiningClass, rhs: CanonicalCombiningClass) -> Bool {
      lhs.rawValue < rhs.rawValue
    }
  }
}

extension Unicode.Scalar {
  public struct Properties: Sendable {
    let _scalar: Unicode.Scalar

    var _category: Int { Int(_scalarProperties(_scalar.value) & 31) }
    var _numericKind: Int { Int(_scalarProperties(_scalar.value) &>> 5 & 3) }
    func _has(_ property: UInt64) -> Bool { _scalarProperties(_scalar.value) &>> (7 &+ property) & 1 != 0 }

    public var generalCategory: Unicode.GeneralCategory { _bitCast(UInt8(_category), to: Unicode.GeneralCategory.self) }
    public var numericValue: Double? { _numericKind == 0 ? nil : _numericValue(_scalar.value) }
    public var lowercaseMapping: String { String(_scalar).lowercased() }
    public var uppercaseMapping: String { String(_scalar).uppercased() }

    public var titlecaseMapping: String {
      let special = _scalar.isASCII ? "" : String(_capacity: 12) { out in _specialTitlecase(_scalar.value, out) }
      return special.isEmpty ? uppercaseMapping : special
    }

    public var numericType: Unicode.NumericType? {
      _numericKind == 0 ? nil : _bitCast(UInt8(_numericKind - 1), to: Unicode.NumericType.self)
    }

    public var canonicalCombiningClass: Unicode.CanonicalCombiningClass {
      Unicode.CanonicalCombiningClass(rawValue: UInt8(_combiningClass(_scalar.value)))
    }

    public var isAlphabetic: Bool { _scalar.isASCII ? (_scalar.value | 32) &- 97 < 26 : _has(0) }
    public var isUppercase: Bool { _scalar.isASCII ? _scalar.value &- 65 < 26 : _has(1) }
    public var isLowercase: Bool { _scalar.isASCII ? _scalar.value &- 97 < 26 : _has(2) }
    public var isWhitespace: Bool { _scalar.isASCII ? _or(_scalar.value == 32, _scalar.value &- 9 < 5) : _has(3) }
    public var isMath: Bool { _has(4) }
    public var isCased: Bool { _has(5) }
    public var isCaseIgnorable: Bool { _has(6) }
    public var isASCIIHexDigit: Bool { _has(7) }
    public var isHexDigit: Bool { _has(8) }
    public var isDash: Bool { _has(9) }
    public var isDiacritic: Bool { _has(10) }
    public var isExtender: Bool { _has(11) }
    public var isIdeographic: Bool { _has(12) }
    public var isQuotationMark: Bool { _has(13) }
    public var isTerminalPunctuation: Bool { _has(14) }
    public var isSentenceTerminal: Bool { _has(15) }
    public var isIDStart: Bool { _has(16) }
    public var isIDContinue: Bool { _has(17) }
    public var isXIDStart: Bool { _has(18) }
    public var isXIDContinue: Bool { _has(19) }
    public var isEmoji: Bool { _has(20) }
    public var isEmojiPresentation: Bool { _has(21) }
    public var isEmojiModifier: Bool { _has(22) }
    public var isEmojiModifierBase: Bool { _has(23) }
    public var isGraphemeBase: Bool { _has(24) }
    public var isGraphemeExtend: Bool { _has(25) }
    public var isDefaultIgnorableCodePoint: Bool { _has(26) }
    public var isNoncharacterCodePoint: Bool { _has(27) }
    public var isVariationSelector: Bool { _has(28) }
    public var isPatternSyntax: Bool { _has(29) }
    public var isPatternWhitespace: Bool { _has(30) }
    public var isJoinControl: Bool { _has(31) }
    public var isBidiControl: Bool { _has(32) }
    public var isSoftDotted: Bool { _has(33) }
    public var isRadical: Bool { _has(34) }
    public var isUnifiedIdeograph: Bool { _has(35) }
    public var isDeprecated: Bool { _has(36) }
    public var changesWhenLowercased: Bool { _has(37) }
    public var changesWhenUppercased: Bool { _has(38) }
    public var changesWhenTitlecased: Bool { _has(39) }
    public var changesWhenCaseFolded: Bool { _has(40) }
    public var changesWhenCaseMapped: Bool { _has(41) }
  }
}
