@_extern(c, "swc_script") func _script(of scalar: UInt32) -> Int32
@_extern(c, "swc_script_named") func _script(named name: UnsafePointer<CChar>) -> Int32

/// The scalars that one step of a pattern accepts, with the answers for ASCII worked out beforehand.
struct _ScalarTest {
  let ascii: _ASCIISet
  let test: (Unicode.Scalar) -> Bool

  init(ascii: _ASCIISet, _ test: @escaping (Unicode.Scalar) -> Bool) { (self.ascii, self.test) = (ascii, test) }
  init(_ test: @escaping (Unicode.Scalar) -> Bool) { self.init(ascii: _ASCIISet(where: test), test) }
  init(_ set: CharacterSet) { self.init(ascii: set._ascii, set.contains) }

  init(only scalar: Unicode.Scalar) { self.init(ascii: _ASCIISet(scalar.value..<scalar.value + 1)) { $0 == scalar } }

  init(anyOf tests: [_ScalarTest]) {
    self.init(ascii: tests.reduce(_ASCIISet()) { $0.combined(with: $1.ascii, |) }) { scalar in
      tests.contains { $0.test(scalar) }
    }
  }

  var inverted: _ScalarTest { _ScalarTest(ascii: ascii.combined(with: _ASCIISet(0..<128), ^)) { !test($0) } }

  var ignoringCase: _ScalarTest {
    _ScalarTest(ascii: ascii.inBothCases) { test($0) || _otherCases(of: $0).contains(where: test) }
  }

  static let word = _ScalarTest(_isWordScalar)
  static let space = _ScalarTest { $0.properties.isWhitespace }
  static let digit = _ScalarTest(.decimalDigits)
  static let newline = _ScalarTest(.newlines)

  /// A general category, a script, or one of the common binary properties and POSIX classes.
  static func named(_ spelling: String) -> _ScalarTest? {
    let value = spelling.split(separator: "=").last ?? ""
    let name = value.dropFirst(value.hasPrefix("Is") ? 2 : 0).filter { $0 != "_" && $0 != " " && $0 != "-" }
    if let test = property(name.lowercased()) { return test }
    let entry = categoryNames.split(separator: " ").first { $0.lowercased().hasSuffix(":" + name.lowercased()) }
    let category = entry.map { String($0.prefix { $0 != ":" }) } ?? name
    if Unicode.GeneralCategory._mask(named: category) != 0 { return _ScalarTest(CharacterSet(_categories: category)) }
    let script = _script(named: name)
    return script == 0 ? nil : _ScalarTest { _script(of: $0.value) == script }
  }

  static func property(_ name: String) -> _ScalarTest? {
    switch name {
    case "alpha", "alphabetic": return _ScalarTest { $0.properties.isAlphabetic }
    case "lower", "lowercase": return _ScalarTest { $0.properties.isLowercase }
    case "upper", "uppercase": return _ScalarTest { $0.properties.isUppercase }
    case "space", "whitespace": return space
    case "blank": return _ScalarTest { $0 == "\t" || $0.properties.generalCategory == .spaceSeparator }
    case "alnum": return _ScalarTest { $0.properties.isAlphabetic || $0.properties.generalCategory == .decimalNumber }
    case "xdigit": return _ScalarTest { $0.properties.isHexDigit || $0.properties.generalCategory == .decimalNumber }
    case "graph": return _ScalarTest(CharacterSet(_categories: "Z", "Cc", "Cn").inverted)
    case "print": return _ScalarTest(CharacterSet(_categories: "Zl", "Zp", "Cc", "Cn").inverted)
    case "ascii": return _ScalarTest { $0.isASCII }
    case "emoji": return _ScalarTest { $0.properties.isEmoji }
    case "emojipresentation": return _ScalarTest { $0.properties.isEmojiPresentation }
    case "ideographic": return _ScalarTest { $0.properties.isIdeographic }
    case "word": return word
    default: return nil
    }
  }

  static var categoryNames: String {
    """
    L:Letter Lu:UppercaseLetter Ll:LowercaseLetter Lt:TitlecaseLetter Lm:ModifierLetter Lo:OtherLetter M:Mark \
    Mn:NonspacingMark Mc:SpacingMark Me:EnclosingMark N:Number Nd:DecimalNumber Nd:Digit Nl:LetterNumber \
    No:OtherNumber P:Punctuation P:Punct Pc:ConnectorPunctuation Pd:DashPunctuation Ps:OpenPunctuation \
    Pe:ClosePunctuation Pi:InitialPunctuation Pf:FinalPunctuation Po:OtherPunctuation S:Symbol Sm:MathSymbol \
    Sc:CurrencySymbol Sk:ModifierSymbol So:OtherSymbol Z:Separator Zs:SpaceSeparator Zl:LineSeparator \
    Zp:ParagraphSeparator C:Other Cc:Control Cc:Cntrl Cf:Format Co:PrivateUse Cn:Unassigned
    """
  }
}

func _otherCases(of scalar: Unicode.Scalar) -> [Unicode.Scalar] {
  [scalar.properties.lowercaseMapping, scalar.properties.uppercaseMapping].compactMap {
    $0.unicodeScalars.count == 1 ? $0.unicodeScalars.first : nil
  }
}

func _isNewline(_ scalar: Unicode.Scalar) -> Bool { Character(scalar).isNewline }

func _isWordScalar(_ scalar: Unicode.Scalar) -> Bool {
  if scalar.properties.isAlphabetic { return true }
  switch scalar.properties.generalCategory {
  case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation: return true
  default: return scalar.properties.isJoinControl
  }
}
