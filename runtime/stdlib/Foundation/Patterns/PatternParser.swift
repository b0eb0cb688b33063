/// Reads the syntax that NSRegularExpression documents.
struct _PatternParser {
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

  func cased(_ test: _ScalarTest) -> _ScalarTest { options.contains(.caseInsensitive) ? test.ignoringCase : test }
  func literal(_ scalar: Unicode.Scalar) -> _Pattern { .scalar(cased(_ScalarTest(only: scalar))) }
  var anyScalar: _Pattern { .scalar(_ScalarTest(anyOf: []).inverted) }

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
    case "[": return .scalar(try bracketed())
    case "^": return .boundary(matchesLines ? .lineStart : .textStart)
    case "$": return .boundary(matchesLines ? .lineEnd : .finalNewline)
    case "." where options.contains(.dotMatchesLineSeparators):
      return .atomic(.choice([returnAndFeed, anyScalar]))
    case "." where options.contains(.useUnixLineSeparators): return .scalar(_ScalarTest(only: "\n").inverted)
    case ".": return .scalar(.newline.inverted)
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
      let name = try take(upTo: ">")
      guard name.first?.isLetter == true, groupNumbers.updateValue(groupCount + 1, forKey: name) == nil else { throw fault }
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
      case "d": flag = .useUnixLineSeparators
      case "u": flag = []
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
    if take("R") { return .atomic(.choice([returnAndFeed, .scalar(.newline)])) }
    if take("X") {
      return .atomic(.sequence([.repeated(anyScalar, least: 1, most: nil, isGreedy: false), .boundary(.character)]))
    }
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
    if let test = try escapedSet() { return .scalar(test) }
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
    case "N": throw fault
    case let scalar: return scalar
    }
  }

  /// Reads what follows the backslash in `\d` or `\p{L}`. A capital letter gives the complement.
  mutating func escapedSet() throws -> _ScalarTest? {
    guard let letter = rest.first, "dDwWsShHvVpP".unicodeScalars.contains(letter) else { return nil }
    rest = rest.dropFirst()
    let test: _ScalarTest
    switch letter {
    case "d", "D": test = .digit
    case "w", "W": test = .word
    case "s", "S": test = .space
    case "h", "H": test = try property("blank")
    case "v", "V": test = .newline
    default:
      guard take("{") else { throw fault }
      test = try property(take(upTo: "}"))
    }
    return letter.properties.isUppercase ? test.inverted : test
  }

  func property(_ name: String) throws -> _ScalarTest {
    let isNegated = name.hasPrefix("^")
    guard let test = _ScalarTest.named(String(name.dropFirst(isNegated ? 1 : 0))) else { throw fault }
    return isNegated ? test.inverted : test
  }

  /// Starts after the opening bracket.
  mutating func bracketed() throws -> _ScalarTest {
    if rest.first == ":", rest.dropFirst(2).drop(while: { $0.properties.isAlphabetic }).starts(with: ":]".unicodeScalars) {
      return cased(try property(String(take(upTo: "]").dropFirst().dropLast())))
    }
    try descend()
    defer { depth -= 1 }
    let isNegated = take("^")
    var test = try members()
    while !take("]") {
      let subtracts = !take("&&") && take("--")
      let other = try members()
      test = _ScalarTest(anyOf: [test.inverted, subtracts ? other : other.inverted]).inverted
    }
    return isNegated ? test.inverted : test
  }

  mutating func members() throws -> _ScalarTest {
    var listed = CharacterSet()
    var sets = [_ScalarTest]()
    repeat {
      if take("[") {
        sets.append(try bracketed())
      } else if take("\\Q") {
        while !take("\\E") { listed.insert(try next()) }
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
        listed.insert(charactersIn: first...last)
      }
    } while rest.first != "]" && !rest.starts(with: "&&".unicodeScalars) && !rest.starts(with: "--[".unicodeScalars)
    return cased(sets.isEmpty ? _ScalarTest(listed) : _ScalarTest(anyOf: [_ScalarTest(listed)] + sets))
  }
}
