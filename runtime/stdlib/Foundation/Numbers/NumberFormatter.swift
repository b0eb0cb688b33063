open class NumberFormatter: Formatter {
  public enum Style: UInt, Sendable {
    case none, decimal, currency, percent, scientific, spellOut, ordinal, currencyISOCode = 8, currencyAccounting = 10
  }

  public enum PadPosition: UInt, Sendable { case beforePrefix, afterPrefix, beforeSuffix, afterSuffix }
  public enum RoundingMode: UInt, Sendable { case ceiling, floor, down, up, halfEven, halfDown, halfUp }

  open var numberStyle = Style.none
  open var locale: Locale! = .current
  open var roundingMode = RoundingMode.halfEven
  open var decimalSeparator: String! = "."
  open var groupingSeparator: String! = ","
  open var currencyDecimalSeparator: String! = "."
  open var currencyGroupingSeparator: String! = ","
  open var secondaryGroupingSize = 0
  open var roundingIncrement: NSNumber! = 0
  open var formatWidth = 0
  open var paddingCharacter: String! = " "
  open var paddingPosition = PadPosition.beforePrefix
  open var plusSign: String! = "+"
  open var minusSign: String! = "-"
  open var percentSymbol: String! = "%"
  open var notANumberSymbol: String! = "NaN"
  open var exponentSymbol: String! = "E"

  /// As on Linux, a negative infinity is written as the positive one with a sign.
  open var positiveInfinitySymbol = "+∞"
  open var negativeInfinitySymbol = "-∞"
  open var zeroSymbol: String?
  open var nilSymbol = ""
  open var multiplier: NSNumber?
  open var minimum: NSNumber?
  open var maximum: NSNumber?
  open var allowsFloats = true
  open var isLenient = false
  open var generatesDecimalNumbers = false
  open var alwaysShowsDecimalSeparator = false
  open var minimumIntegerDigits = 1
  open var maximumIntegerDigits = 2_000_000_000
  open var usesSignificantDigits = false
  open var minimumSignificantDigits = 1 { didSet { usesSignificantDigits = true } }
  open var maximumSignificantDigits = 6 { didSet { usesSignificantDigits = true } }

  // MARK: Settings that follow the style until they are set

  var _fractionDigits: (minimum: Int?, maximum: Int?)
  var _grouping: (isUsed: Bool?, size: Int?)
  var _currency: (code: String?, symbol: String?)
  var _positive: (prefix: String?, suffix: String?)
  var _negative: (prefix: String?, suffix: String?)

  final var _isCurrency: Bool { numberStyle == .currency || numberStyle.rawValue > Style.ordinal.rawValue }
  final var _isGrouped: Bool { numberStyle == .decimal || numberStyle == .percent || _isCurrency }
  final var _currencyDigits: Int { _isCurrency ? _decimals(inCurrency: currencyCode) : 0 }
  final var _point: String { _isCurrency ? currencyDecimalSeparator : decimalSeparator }
  final var _separator: String { _isCurrency ? currencyGroupingSeparator : groupingSeparator }
  final var _styleDigits: Int { numberStyle == .decimal ? 3 : _currencyDigits }

  open var minimumFractionDigits: Int {
    get { _fractionDigits.minimum ?? _currencyDigits }
    set { _fractionDigits.minimum = min(newValue, 999) }
  }

  open var maximumFractionDigits: Int {
    get { _fractionDigits.maximum ?? _styleDigits }
    set { _fractionDigits.maximum = min(newValue, 999) }
  }

  open var usesGroupingSeparator: Bool {
    get { _grouping.isUsed ?? _isGrouped }
    set { _grouping.isUsed = newValue }
  }

  open var groupingSize: Int {
    get { _grouping.size ?? (_isGrouped ? 3 : 0) }
    set { _grouping.size = newValue }
  }

  open var currencyCode: String! {
    get { _currency.code ?? (locale ?? .current).currencyCode ?? "" }
    set { _currency.code = newValue }
  }

  open var currencySymbol: String! {
    get { _currency.symbol ?? _symbol(ofCurrency: currencyCode) }
    set { _currency.symbol = newValue }
  }

  open var positivePrefix: String! {
    get { _positive.prefix ?? _stylePrefix }
    set { _positive.prefix = newValue }
  }

  open var positiveSuffix: String! {
    get { _positive.suffix ?? _styleSuffix }
    set { _positive.suffix = newValue }
  }

  open var negativePrefix: String! {
    get { _negative.prefix ?? (numberStyle == .currencyAccounting ? "(" : minusSign) + _stylePrefix }
    set { _negative.prefix = newValue }
  }

  open var negativeSuffix: String! {
    get { _negative.suffix ?? (numberStyle == .currencyAccounting ? ")" : _styleSuffix) }
    set { _negative.suffix = newValue }
  }

  final var _styleSuffix: String { numberStyle == .percent ? percentSymbol : "" }

  final var _stylePrefix: String {
    guard _isCurrency else { return "" }
    let symbol: String = numberStyle == .currencyISOCode ? currencyCode : currencySymbol
    return symbol + (symbol.last?.isLetter == true || locale?.identifier == "en_US_POSIX" ? "\u{A0}" : "")
  }

  /// A pattern such as `$#,##0.0#` sets the affixes, the grouping and the counts of digits.
  open var positiveFormat: String! {
    didSet {
      guard let positiveFormat else { return }
      let (prefix, whole, fraction, suffix) = _parts(ofFormat: positiveFormat)
      _positive = (prefix, suffix)
      if negativeFormat == nil { _negative = (minusSign + prefix, suffix) }
      _grouping = (whole.contains(","), whole.reversed().prefix { $0 != "," }.count)
      _fractionDigits = (fraction.count { $0 == "0" }, fraction.count)
      minimumIntegerDigits = whole.count { $0 == "0" }
      if positiveFormat.contains("%") { multiplier = 100 }
    }
  }

  /// Only its affixes count.
  open var negativeFormat: String! {
    didSet { _negative = negativeFormat.map(_parts).map { ($0.prefix, $0.suffix) } ?? (nil, nil) }
  }

  /// The positive format, and the negative one after a semicolon.
  open var format: String {
    get { [positiveFormat, negativeFormat].compactMap { $0 }.joined(separator: ";") }
    set {
      let formats = newValue.components(separatedBy: ";")
      (negativeFormat, positiveFormat) = (formats.dropFirst().last, formats[0])
    }
  }

  final func _parts(ofFormat format: String) -> (prefix: String, whole: String, fraction: String, suffix: String) {
    var rest = format.replacingOccurrences(of: "¤", with: currencySymbol).utf8[...]
    let prefix = rest._take { !"#0".utf8.contains($0) }
    let whole = rest._take { "#0,".utf8.contains($0) }
    let fraction = rest._take(".") ? rest._take { "#0".utf8.contains($0) } : ""
    return (prefix, whole, fraction, rest.description)
  }

  // MARK: Writing

  open override func string(for value: Any?) -> String? {
    guard let value else { return nilSymbol }
    return (value as? NSNumber).flatMap { string(from: $0) }
  }

  open func string(from number: NSNumber) -> String? {
    locale?._requireSupport()
    let value = number.doubleValue
    if value == 0, let zeroSymbol { return zeroSymbol }
    let isNegative = value.sign == .minus && !value.isNaN
    var text = value.isNaN ? notANumberSymbol! : positiveInfinitySymbol
    if value.isFinite {
      let exact = number._isInteger || number is NSDecimalNumber ? number.description : value.description
      var digits = _Digits(multiplier.map { (value * $0.doubleValue).description } ?? exact)
      if numberStyle == .spellOut { return (isNegative ? "minus " : "") + digits.words }
      if numberStyle == .percent, multiplier == nil, !digits.digits.isEmpty { digits.point += 2 }
      text = numberStyle == .scientific ? _scientific(digits) : _plain(digits)
    }
    if numberStyle == .ordinal, value.isFinite {
      let last = Int(text.suffix(2)) ?? 0
      return (isNegative ? "−" : "") + text
        + (last / 10 == 1 || last % 10 > 3 ? "th" : ["th", "st", "nd", "rd"][last % 10])
    }
    var parts: [String] = isNegative ? [negativePrefix, text, negativeSuffix] : [positivePrefix, text, positiveSuffix]
    if formatWidth > 0 {
      let padding = String(repeating: paddingCharacter ?? " ", count: max(0, formatWidth - parts.joined().count))
      parts.insert(padding, at: Int(paddingPosition.rawValue))
    }
    return parts.joined()
  }

  /// Foundation on Linux ignores the maximum of fraction digits when there is a minimum, even the style's own.
  final var _keptFractionDigits: Int {
    positiveFormat == nil && minimumFractionDigits > 0 ? max(minimumFractionDigits, _styleDigits) : maximumFractionDigits
  }

  final func _plain(_ number: _Digits) -> String {
    var number = number
    if let step = roundingIncrement?.decimalValue, step > 0 { number.round(toMultipleOf: step, roundingMode) }
    number.round(
      keeping: usesSignificantDigits ? maximumSignificantDigits : number.point + _keptFractionDigits, roundingMode)
    number.limit(wholeDigits: maximumIntegerDigits)
    let significant = minimumSignificantDigits - (number.digits.isEmpty ? 1 : number.point)
    let fraction = number.fraction(atLeast: usesSignificantDigits ? significant : minimumFractionDigits)
    let whole = number.whole(
      atLeast: max(minimumIntegerDigits, fraction.isEmpty ? 1 : 0),
      groupedBy: numberStyle == .ordinal ? 3 : (usesGroupingSeparator ? groupingSize : 0), then: secondaryGroupingSize,
      separator: _separator)
    return whole + (fraction.isEmpty && !alwaysShowsDecimalSeparator ? "" : _point + fraction)
  }

  final func _scientific(_ number: _Digits) -> String {
    var number = number
    // As on Linux, a minimum of fraction digits counts the digit before the point too.
    let fixed = minimumFractionDigits > 0 ? minimumFractionDigits : nil
    let kept = fixed ?? (maximumFractionDigits > 0 ? 1 + maximumFractionDigits : .max)
    number.round(keeping: usesSignificantDigits ? maximumSignificantDigits : kept, roundingMode)
    let exponent = number.digits.isEmpty ? 0 : number.point - 1
    number.point = 1
    let fraction = number.fraction(atLeast: minimumFractionDigits - 1)
    return number.whole(atLeast: 1) + (fraction.isEmpty ? "" : decimalSeparator + fraction) + exponentSymbol
      + exponent.description
  }

  open class func localizedString(from number: NSNumber, number style: Style) -> String {
    let formatter = NumberFormatter()
    formatter.numberStyle = style
    return formatter.string(from: number)!
  }

  // MARK: Reading

  /// As on Linux, text may follow the number.
  open func number(from string: String) -> NSNumber? {
    locale?._requireSupport()
    precondition(numberStyle != .spellOut, "Reading a number that is spelled out is not supported")
    var text = string.replacingOccurrences(of: _point, with: "\u{1}")
    if usesGroupingSeparator { text = text.replacingOccurrences(of: _separator, with: "") }
    var rest = String(text.map { $0 == "\u{1}" ? "." : ($0 == "." ? "\u{1}" : $0) }).utf8[...]
    rest._skipSpace()
    let isNegative = rest._take(word: negativePrefix)
    guard isNegative || rest._take(word: positivePrefix), !rest._take("+"), !rest._take("-"),
      let digits = rest._takeReal(), rest._take(word: isNegative ? negativeSuffix : positiveSuffix),
      let magnitude = Double(digits)
    else { return nil }
    let value = (isNegative ? -magnitude : magnitude) / (multiplier?.doubleValue ?? (numberStyle == .percent ? 100 : 1))
    guard value >= minimum?.doubleValue ?? -.infinity, value <= maximum?.doubleValue ?? .infinity,
      allowsFloats || value == value.rounded()
    else { return nil }
    if abs(value) == magnitude {
      let signed = (isNegative ? "-" : "") + digits
      if generatesDecimalNumbers { return NSDecimalNumber(string: signed) }
      if rest.isEmpty, !_isCurrency, let whole = Int(signed) ?? Int(exactly: value) {
        return NSNumber(value: whole)
      }
    }
    return NSNumber(value: value)
  }
}
