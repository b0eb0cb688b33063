/// A regular expression, as a tree.
indirect enum _Pattern {
  enum Boundary { case textStart, textEnd, finalNewline, lineStart, lineEnd, word, notWord, searchStart }

  case scalar(_ScalarTest)
  case boundary(Boundary)
  case sequence([_Pattern])
  case choice([_Pattern])
  case group(_Pattern, number: Int)
  case reference(number: Int, ignoresCase: Bool)
  case repeated(_Pattern, least: Int, most: Int?, isGreedy: Bool)
  case atomic(_Pattern)
  case look(_Pattern, isBehind: Bool, isNegated: Bool)

  /// The most scalars that it can match, if there is a limit.
  var longest: Int? {
    switch self {
    case .scalar: return 1
    case .boundary, .look: return 0
    case .reference: return nil
    case .group(let inner, _), .atomic(let inner): return inner.longest
    case .repeated(let inner, _, let most, _):
      return most.flatMap { most in inner.longest.map { min($0 * most, 1 << 30) } }
    case .sequence(let parts), .choice(let parts):
      let lengths = parts.compactMap { $0.longest }
      return lengths.count == parts.count ? lengths.reduce(0, +) : nil
    }
  }
}

/// A set of scalars, with the answers for ASCII worked out beforehand.
struct _ScalarTest {
  var ascii: (low: UInt64, high: UInt64) = (0, 0)
  let test: (Unicode.Scalar) -> Bool

  init(ignoresCase: Bool = false, _ test: @escaping (Unicode.Scalar) -> Bool) {
    self.test = ignoresCase ? { test($0) || _otherCases(of: $0).contains(where: test) } : test
    for byte in 0..<UInt8(128) where test(Unicode.Scalar(byte)) {
      add(byte)
      if ignoresCase, (byte | 32) &- 97 < 26 { add(byte ^ 32) }
    }
  }

  mutating func add(_ byte: UInt8) {
    if byte < 64 { ascii.low |= 1 &<< UInt64(byte) } else { ascii.high |= 1 &<< UInt64(byte) }
  }

  func contains(ascii byte: UInt8) -> Bool { (byte < 64 ? ascii.low : ascii.high) &>> UInt64(byte) & 1 == 1 }
}

func _otherCases(of scalar: Unicode.Scalar) -> [Unicode.Scalar] {
  [scalar.properties.lowercaseMapping, scalar.properties.uppercaseMapping].compactMap {
    $0.unicodeScalars.count == 1 ? $0.unicodeScalars.first : nil
  }
}

func _isNewline(_ scalar: Unicode.Scalar) -> Bool {
  scalar.value &- 10 < 4 || scalar.value == 0x85 || scalar.value &- 0x2028 < 2
}

func _isWordScalar(_ scalar: Unicode.Scalar) -> Bool {
  if scalar.isASCII { return scalar.properties.isAlphabetic || scalar.value &- 48 < 10 || scalar == "_" }
  switch scalar.properties.generalCategory {
  case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation: return true
  default: return scalar.properties.isAlphabetic || scalar.properties.isJoinControl
  }
}

/// Reads the syntax that NSRegularExpression documents.
struct _PatternParser {
  typealias Test = (Unicode.Scalar) -> Bool

  var rest: Substring.UnicodeScalarView
  var options: NSRegularExpression.Options
  var groupCount = 0
  var groupNumbers = [String: Int]()
  var highestReference = 0
  var depth = 0

  var fault: CocoaError { CocoaError(.formatting, path: nil) }

  mutating func whole() throws -> _Pattern {
    if options.contains(.ignoreMetacharacters) { return .sequence(rest.map(literal)) }
    let pattern = try alternatives()
    guard rest.isEmpty, highestReference <= groupCount else { throw fault }
    return pattern
  }

  mutating func take(_ text: String) -> Bool {
    guard rest.starts(with: text.unicodeScalars) else { return false }
    rest = rest.dropFirst(text.utf8.count)
    return true
  }

  mutating func take(upTo end: Unicode.Scalar) throws -> String {
    guard let position = rest.firstIndex(of: end) else { throw fault }
    defer { rest = rest[position...].dropFirst() }
    return String(rest[..<position])
  }

  mutating func next() throws -> Unicode.Scalar {
    guard let scalar = rest.popFirst() else { throw fault }
    return scalar
  }

  mutating func descend() throws {
    depth += 1
    guard depth <= 250 else { throw fault }
  }

  mutating func skipComments() {
    while options.contains(.allowCommentsAndWhitespace), let first = rest.first,
      first == "#" || first.properties.isWhitespace
    {
      rest = first == "#" ? rest.drop { !_isNewline($0) } : rest.dropFirst()
    }
  }

  func set(_ test: @escaping Test) -> _Pattern {
    .scalar(_ScalarTest(ignoresCase: options.contains(.caseInsensitive), test))
  }
  func literal(_ scalar: Unicode.Scalar) -> _Pattern { set { $0 == scalar } }

  mutating func alternatives() throws -> _Pattern {
    try descend()
    let outer = options
    defer { (depth, options) = (depth - 1, outer) }
    var choices = [try sequence()]
    while take("|") { choices.append(try sequence()) }
    return choices.count == 1 ? choices[0] : .choice(choices)
  }

  mutating func sequence() throws -> _Pattern {
    var parts = [_Pattern]()
    while true {
      skipComments()
      if rest.isEmpty || rest.first == "|" || rest.first == ")" { return .sequence(parts) }
      if take("\\Q") {
        while !rest.isEmpty, !take("\\E") { parts.append(literal(try next())) }
        if let last = parts.popLast() { parts.append(try quantified(last)) }
      } else {
        parts.append(try quantified(atom()))
      }
    }
  }

  mutating func quantified(_ atom: _Pattern) throws -> _Pattern {
    skipComments()
    var (least, most): (Int, Int?) = (0, nil)
    if take("+") {
      least = 1
    } else if take("?") {
      most = 1
    } else if take("{") {
      let bounds = try take(upTo: "}").split(separator: ",", omittingEmptySubsequences: false)
      guard bounds.count <= 2, let first = UInt16(bounds[0]),
        bounds.last!.isEmpty || UInt16(bounds.last!).map({ $0 >= first }) == true
      else { throw fault }
      (least, most) = (Int(first), Int(bounds.last!))
    } else if !take("*") {
      return atom
    }
    switch atom {
    case .look, .boundary(.word), .boundary(.notWord): throw fault
    default: break
    }
    if take("+") { return .atomic(.repeated(atom, least: least, most: most, isGreedy: true)) }
    return .repeated(atom, least: least, most: most, isGreedy: !take("?"))
  }

  mutating func atom() throws -> _Pattern {
    let matchesLines = options.contains(.anchorsMatchLines)
    switch try next() {
    case "(": return try group()
    case "[": return .scalar(_ScalarTest(try bracketed()))
    case "^": return .boundary(matchesLines ? .lineStart : .textStart)
    case "$": return .boundary(matchesLines ? .lineEnd : .finalNewline)
    case "." where options.contains(.dotMatchesLineSeparators):
      return .atomic(.choice([returnAndFeed, set { _ in true }]))
    case "." where options.contains(.useUnixLineSeparators): return set { $0 != "\n" }
    case ".": return .scalar(_ScalarTest { !_isNewline($0) })
    case "\\": return try escape()
    case "*", "+", "?", "{", "}": throw fault
    case let scalar: return literal(scalar)
    }
  }

  var returnAndFeed: _Pattern { .sequence([literal("\r"), literal("\n")]) }

  /// Starts after the opening parenthesis.
  mutating func group() throws -> _Pattern {
    func body() throws -> _Pattern {
      let inner = try alternatives()
      guard take(")") else { throw fault }
      return inner
    }
    for (mark, isBehind, isNegated) in [
      ("?=", false, false), ("?!", false, true), ("?<=", true, false), ("?<!", true, true),
    ] where take(mark) {
      let inner = try body()
      if isBehind, inner.longest == nil { throw fault }
      return .look(inner, isBehind: isBehind, isNegated: isNegated)
    }
    if take("?>") { return .atomic(try body()) }
    if take("?#") {
      _ = try take(upTo: ")")
      return .sequence([])
    }
    if take("?<") {
      guard groupNumbers.updateValue(groupCount + 1, forKey: try take(upTo: ">")) == nil else { throw fault }
    } else if take("?") {
      let outer = options
      guard try flags() else { return .sequence([]) }
      defer { options = outer }
      return try body()
    }
    groupCount += 1
    let number = groupCount
    return .group(try body(), number: number)
  }

  /// Whether they end with a colon, and so hold only for a group.
  mutating func flags() throws -> Bool {
    var turnsOn = true
    while true {
      let flag: NSRegularExpression.Options
      switch try next() {
      case ":": return true
      case ")": return false
      case "-": (turnsOn, flag) = (false, [])
      case "i": flag = .caseInsensitive
      case "m": flag = .anchorsMatchLines
      case "s": flag = .dotMatchesLineSeparators
      case "x": flag = .allowCommentsAndWhitespace
      default: throw fault
      }
      options = turnsOn ? options.union(flag) : options.subtracting(flag)
    }
  }

  mutating func escape() throws -> _Pattern {
    let boundaries: [(String, _Pattern.Boundary)] = [
      ("A", .textStart), ("z", .textEnd), ("Z", .finalNewline), ("b", .word), ("B", .notWord), ("G", .searchStart),
    ]
    for (letter, boundary) in boundaries where take(letter) { return .boundary(boundary) }
    if take("R") { return .atomic(.choice([returnAndFeed, set(_isNewline)])) }
    var number: Int?
    if take("k<") {
      number = groupNumbers[try take(upTo: ">")] ?? .max
    } else {
      while let digit = rest.first.map({ Int($0.value) - 48 }), (number == nil ? 1 : 0)...9 ~= digit,
        number.map({ $0 * 10 + digit <= groupCount }) ?? true
      {
        number = (number ?? 0) * 10 + digit
        rest = rest.dropFirst()
      }
    }
    if let number {
      highestReference = max(highestReference, number)
      return .reference(number: number, ignoresCase: options.contains(.caseInsensitive))
    }
    if let test = try escapedSet() { return .scalar(_ScalarTest(test)) }
    return literal(try escapedScalar())
  }

  mutating func escapedScalar() throws -> Unicode.Scalar {
    func coded(_ most: Int, radix: Int = 16) throws -> Unicode.Scalar {
      let isBraced = take("{")
      let digits =
        isBraced ? try take(upTo: "}") : String(rest.prefix(most).prefix { Int(String($0), radix: radix) != nil })
      if !isBraced { rest = rest.dropFirst(digits.count) }
      guard let scalar = UInt32(digits, radix: radix).flatMap({ Unicode.Scalar($0) }) else { throw fault }
      return scalar
    }
    switch try next() {
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "f": return "\u{C}"
    case "a": return "\u{7}"
    case "e": return "\u{1B}"
    case "c": return Unicode.Scalar(UInt8(try next().value & 31))
    case "0": return try coded(3, radix: 8)
    case "x": return try coded(2)
    case "u": return try coded(4)
    case "U": return try coded(8)
    case "N", "X": throw fault
    case let scalar: return scalar
    }
  }

  /// Reads what follows the backslash in `\d` or `\p{L}`. A capital letter gives the complement.
  mutating func escapedSet() throws -> Test? {
    guard let letter = rest.first, "dDwWsShHvVpP".unicodeScalars.contains(letter) else { return nil }
    rest = rest.dropFirst()
    let test: Test
    switch letter {
    case "d", "D": test = try property("Nd")
    case "w", "W": test = _isWordScalar
    case "s", "S": test = try property("space")
    case "h", "H": test = try property("blank")
    case "v", "V": test = _isNewline
    default: test = try property(take("{") ? take(upTo: "}") : String(next()))
    }
    return letter.properties.isUppercase ? { !test($0) } : test
  }

  /// A general category, or one of the common binary properties and POSIX classes.
  func property(_ name: String) throws -> Test {
    switch name.lowercased().filter({ $0.isLetter }) {
    case "alpha", "alphabetic": return { $0.properties.isAlphabetic }
    case "lower", "lowercase": return { $0.properties.isLowercase }
    case "upper", "uppercase": return { $0.properties.isUppercase }
    case "space", "whitespace": return { $0.properties.isWhitespace }
    case "blank": return { $0 == "\t" || $0.properties.generalCategory == .spaceSeparator }
    case "alnum": return { $0.properties.isAlphabetic || $0.properties.generalCategory == .decimalNumber }
    case "xdigit": return { $0.properties.isHexDigit || $0.properties.generalCategory == .decimalNumber }
    case "ascii": return { $0.isASCII }
    case "emoji": return { $0.properties.isEmoji }
    case "emojipresentation": return { $0.properties.isEmojiPresentation }
    case "word": return _isWordScalar
    case "letter": return try property("L")
    case "digit": return try property("Nd")
    case "number": return try property("N")
    case "punct", "punctuation": return try property("P")
    case "cntrl": return try property("Cc")
    default: break
    }
    let categories = "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co Cn"
    let mask = categories.split(separator: " ").reversed().reduce(0) { $0 << 1 | ($1.hasPrefix(name) ? 1 : 0) }
    guard mask != 0, !name.isEmpty else { throw fault }
    return { mask >> $0.properties.generalCategory._number & 1 == 1 }
  }

  /// Starts after the opening bracket.
  mutating func bracketed() throws -> Test {
    try descend()
    defer { depth -= 1 }
    let isNegated = take("^")
    var test = try members()
    while !take("]") {
      let (left, keeps) = (test, take("&&") || !take("--"))
      let right = try members()
      test = { left($0) && right($0) == keeps }
    }
    let whole = test
    return isNegated ? { !whole($0) } : whole
  }

  mutating func members() throws -> Test {
    var ranges = [ClosedRange<Unicode.Scalar>]()
    var sets = [Test]()
    repeat {
      if rest.starts(with: "[:".unicodeScalars),
        rest.dropFirst(2).drop(while: { $0.properties.isAlphabetic }).first == ":"
      {
        rest = rest.dropFirst(2)
        sets.append(try property(String(take(upTo: "]").dropLast())))
      } else if take("[") {
        sets.append(try bracketed())
      } else if take("\\Q") {
        while !take("\\E") { ranges.append(try { $0...$0 }(next())) }
      } else {
        let isEscaped = take("\\")
        if isEscaped, let set = try escapedSet() {
          sets.append(set)
          continue
        }
        let first = try isEscaped ? escapedScalar() : next()
        var last = first
        if let after = rest.dropFirst().first, after != "]", after != "-",
          !rest.dropFirst().starts(with: "\\w".unicodeScalars), take("-")
        {
          last = try take("\\") ? escapedScalar() : next()
        }
        guard first <= last else { throw fault }
        ranges.append(first...last)
      }
    } while rest.first != "]" && !rest.starts(with: "&&".unicodeScalars) && !rest.starts(with: "--[".unicodeScalars)
    let exact: Test = { [ranges, sets] scalar in ranges.contains { $0.contains(scalar) } || sets.contains { $0(scalar) }
    }
    return options.contains(.caseInsensitive) ? { exact($0) || _otherCases(of: $0).contains(where: exact) } : exact
  }
}

extension Unicode.GeneralCategory {
  var _number: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
}
