/// A finite number in decimal, as formatters round and lay it out.
struct _Digits {
  var isNegative: Bool

  /// Without zeros at either end.
  var digits: [UInt8]

  /// How many places after the first digit the point comes.
  var point: Int

  /// Reads a number's description.
  init(_ description: String) {
    var rest = description.utf8[...]
    isNegative = rest._takeSign()
    let whole = rest._take { $0 &- 48 < 10 }
    digits = (whole + (rest._take(".") ? rest._take { $0 &- 48 < 10 } : "")).utf8.map { $0 - 48 }
    point = whole.utf8.count + (rest._take("e") ? Int(rest.description) ?? 0 : 0)
    trim()
  }

  mutating func trim() {
    let zeros = digits.prefix { $0 == 0 }.count
    digits.removeFirst(zeros)
    while digits.last == 0 { digits.removeLast() }
    point = digits.isEmpty ? 0 : point - zeros
  }

  subscript(position: Int) -> UInt8 { digits.indices.contains(position) ? digits[position] : 0 }

  mutating func round(keeping count: Int, _ mode: NumberFormatter.RoundingMode) {
    guard count < digits.count, !digits.isEmpty else { return }
    let isTie = self[count] == 5 && digits.count == count + 1
    let grows: Bool
    switch mode {
    case .ceiling, .floor: grows = isNegative == (mode == .floor)
    case .down, .up: grows = mode == .up
    case .halfUp, .halfDown, .halfEven:
      grows = isTie ? mode == .halfUp || mode == .halfEven && self[count - 1] % 2 == 1 : self[count] >= 5
    }
    digits = [0] + digits.prefix(max(count, 0))
    point += 1 + max(-count, 0)
    if grows {
      while digits.last == 9 { digits.removeLast() }
      digits[digits.count - 1] += 1
    }
    trim()
  }

  mutating func round(toMultipleOf step: Decimal, _ mode: NumberFormatter.RoundingMode) {
    guard let value = Decimal(string: text(groupedBy: 0)) else { return }
    var steps = _Digits((value / step).description)
    steps.round(keeping: steps.point, mode)
    self = Decimal(string: steps.text(groupedBy: 0)).map { _Digits(($0 * step).description) } ?? self
  }

  func fraction(atLeast count: Int) -> String {
    String(decoding: (point..<max(point + max(count, 0), digits.count)).map { self[$0] + 48 }, as: UTF8.self)
  }

  /// The last group has one size, and those before it may have another.
  func whole(atLeast count: Int, groupedBy size: Int = 0, then outerSize: Int = 0, separator: String = "") -> String {
    let length = max(point, count, 0)
    var text = ""
    for left in (0..<length).reversed() {
      text.unicodeScalars.append(Unicode.Scalar(self[point - 1 - left] + 48))
      if size > 0, left >= size, (left - size) % (outerSize > 0 ? outerSize : size) == 0 { text += separator }
    }
    return text
  }

  /// Drops whole digits from the left.
  mutating func limit(wholeDigits: Int) {
    guard point > wholeDigits else { return }
    (digits, point) = (Array(digits.dropFirst(point - wholeDigits)), wholeDigits)
  }

  var words: String {
    let small = """
      zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen \
      eighteen nineteen
      """.split(separator: " ").map { String($0) }
    let tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    func spell(_ n: Int) -> String {
      if n < 20 { return small[n] }
      if n < 100 { return tens[n / 10 - 2] + (n % 10 == 0 ? "" : "-" + small[n % 10]) }
      var (scale, name) = (100, "hundred")
      for larger in ["thousand", "million", "billion", "trillion", "quadrillion"] {
        let next = scale == 100 ? 1000 : scale * 1000
        if n >= next { (scale, name) = (next, larger) }
      }
      return spell(n / scale) + " " + name + (n % scale == 0 ? "" : " " + spell(n % scale))
    }
    let decimals = fraction(atLeast: 0).map { " " + small[$0.wholeNumberValue!] }.joined()
    return (point > 18 ? whole(atLeast: 1, groupedBy: 3, separator: ",") : spell(Int(whole(atLeast: 1))!))
      + (decimals.isEmpty ? "" : " point" + decimals)
  }

  /// With its sign, and in English.
  func text(wholeDigits: Int = 1, decimals: Int = 0, groupedBy size: Int = 3) -> String {
    let fraction = fraction(atLeast: decimals)
    return (isNegative ? "-" : "") + whole(atLeast: wholeDigits, groupedBy: size, separator: ",")
      + (fraction.isEmpty ? "" : "." + fraction)
  }
}
