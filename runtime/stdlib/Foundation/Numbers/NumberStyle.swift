public typealias IntegerFormatStyle<Value> = _NumberStyle
public typealias FloatingPointFormatStyle<Value> = _NumberStyle

public enum NumberFormatStyleConfiguration {
  public enum Grouping: Sendable { case automatic, never }
  public enum Notation: Sendable { case automatic, scientific, compactName }

  public struct SignDisplayStrategy: Sendable {
    let _shows: (negative: Bool, zero: Bool, positive: Bool)

    public static var automatic: Self { Self(_shows: (true, false, false)) }
    public static var never: Self { Self(_shows: (false, false, false)) }
    public static func always(includingZero: Bool = true) -> Self { Self(_shows: (true, includingZero, true)) }
  }

  /// Each part is the least and the most digits.
  public struct Precision: Sendable {
    var _whole: ClosedRange<Int>?
    var _fraction: ClosedRange<Int>?
    var _significant: ClosedRange<Int>?

    static func _counts(_ limits: some RangeExpression<Int>) -> ClosedRange<Int> { ClosedRange(limits.relative(to: 0..<1000)) }
    public static func integerLength(_ count: Int) -> Self { integerLength(count...count) }
    public static func fractionLength(_ count: Int) -> Self { fractionLength(count...count) }
    public static func significantDigits(_ count: Int) -> Self { significantDigits(count...count) }
    public static func integerLength(_ limits: some RangeExpression<Int>) -> Self { Self(_whole: _counts(limits)) }
    public static func fractionLength(_ limits: some RangeExpression<Int>) -> Self { Self(_fraction: _counts(limits)) }
    public static func significantDigits(_ limits: some RangeExpression<Int>) -> Self { Self(_significant: _counts(limits)) }

    public static func integerAndFractionLength(integer: Int, fraction: Int) -> Self {
      Self(_whole: integer...integer, _fraction: fraction...fraction)
    }
  }
}

/// The styles `.number`, `.percent` and `.currency(code:)`, for every type of number.
public struct _NumberStyle: Sendable {
  public typealias Configuration = NumberFormatStyleConfiguration

  var _isPercent = false
  var _currency: String?
  var _isAmerican = false
  var _precision = Configuration.Precision()
  var _grouping = Configuration.Grouping.automatic
  var _notation = Configuration.Notation.automatic
  var _sign = Configuration.SignDisplayStrategy.automatic
  var _rounding = NumberFormatter.RoundingMode.halfEven

  public init(locale: Locale = .current) { self = self.locale(locale) }
  public static var number: Self { Self() }
  public static var percent: Self { number._with { $0._isPercent = true } }
  public static func currency(code: String) -> Self { number._with { $0._currency = code } }

  func _with(_ change: (inout Self) -> Void) -> Self {
    var style = self
    change(&style)
    return style
  }

  public func locale(_ locale: Locale) -> Self { _with { $0._isAmerican = locale._fact(locale._isAmerican) } }
  public func precision(_ precision: Configuration.Precision) -> Self { _with { $0._precision = precision } }
  public func grouping(_ grouping: Configuration.Grouping) -> Self { _with { $0._grouping = grouping } }
  public func notation(_ notation: Configuration.Notation) -> Self { _with { $0._notation = notation } }
  public func sign(strategy: Configuration.SignDisplayStrategy) -> Self { _with { $0._sign = strategy } }

  public func rounded(rule: FloatingPointRoundingRule = .toNearestOrEven) -> Self {
    switch rule {
    case .toNearestOrEven: return _with { $0._rounding = .halfEven }
    case .toNearestOrAwayFromZero: return _with { $0._rounding = .halfUp }
    case .up: return _with { $0._rounding = .ceiling }
    case .down: return _with { $0._rounding = .floor }
    case .towardZero: return _with { $0._rounding = .down }
    case .awayFromZero: return _with { $0._rounding = .up }
    }
  }

  /// An integer is a percentage as it stands.
  func _format(_ description: String, isInteger: Bool) -> String {
    var number = _Digits(description)
    let isFinite = description.last?.isNumber == true
    let isZero = isFinite && number.digits.isEmpty
    let showsSign = number.isNegative ? _sign._shows.negative : (isZero ? _sign._shows.zero : _sign._shows.positive)
    if _isPercent, !isInteger, !isZero { number.point += 2 }
    return (showsSign ? (number.isNegative ? "-" : "+") : "") + (_currency.map(_prefix) ?? "")
      + (isFinite ? _magnitude(of: number) : (description.hasSuffix("inf") ? "∞" : "NaN")) + (_isPercent ? "%" : "")
  }

  func _prefix(forCurrency code: String) -> String {
    let symbol = _symbol(ofCurrency: code)
    if symbol == code { return code + "\u{A0}" }
    return _isAmerican || code != "USD" && code != "JPY" ? symbol : code.prefix(2) + symbol
  }

  /// The power of ten that the notation takes out of a number.
  func _scale(of number: _Digits) -> Int {
    if _notation == .automatic || number.digits.isEmpty { return 0 }
    return _notation == .scientific ? number.point - 1 : min(max(number.point - 1, 0) / 3 * 3, 12)
  }

  func _magnitude(of number: _Digits) -> String {
    var number = number
    let decimals = _precision._fraction ?? _currency.map { _decimals(inCurrency: $0) }.map { $0...$0 }
    let wholeDigits = number.point - _scale(of: number)
    let kept = decimals.map { wholeDigits + $0.upperBound } ?? (_notation == .compactName ? max(wholeDigits, 2) : wholeDigits + 6)
    number.round(keeping: _precision._significant?.upperBound ?? kept, _rounding)
    let scale = _scale(of: number)
    (number.point, number.isNegative) = (number.point - scale, false)
    number.limit(wholeDigits: _precision._whole?.upperBound ?? .max)
    let shown = _precision._significant.map { $0.lowerBound - (number.digits.isEmpty ? 1 : number.point) }
    let text = number.text(
      wholeDigits: _precision._whole?.lowerBound ?? 1, decimals: shown ?? decimals?.lowerBound ?? 0,
      groupedBy: _grouping == .never ? 0 : 3)
    return text + (_notation == .scientific ? "E\(scale)" : ["", "K", "M", "B", "T"][scale / 3])
  }
}

extension BinaryInteger {
  public func formatted(_ style: _NumberStyle = .number) -> String { style._format(description, isInteger: true) }
}

extension BinaryFloatingPoint {
  public func formatted(_ style: _NumberStyle = .number) -> String { style._format(Double(self).description, isInteger: false) }
}

extension Decimal {
  public func formatted(_ style: _NumberStyle = .number) -> String { style._format(description, isInteger: false) }
}
