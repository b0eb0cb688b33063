open class ByteCountFormatter: Formatter {
  public enum CountStyle: Int, Sendable { case file, memory, decimal, binary }

  /// A bit for each power.
  public struct Units: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var useBytes: Self { Self(rawValue: 1) }
    public static var useKB: Self { Self(rawValue: 2) }
    public static var useMB: Self { Self(rawValue: 4) }
    public static var useGB: Self { Self(rawValue: 8) }
    public static var useTB: Self { Self(rawValue: 16) }
    public static var usePB: Self { Self(rawValue: 32) }
    public static var useEB: Self { Self(rawValue: 64) }
    public static var useAll: Self { Self(rawValue: 0xFFFF) }
  }

  open var countStyle = CountStyle.file
  open var allowedUnits: Units = []
  open var allowsNonnumericFormatting = true
  open var includesUnit = true
  open var includesCount = true
  open var includesActualByteCount = false

  /// Whether larger units have more decimals. Otherwise each has three digits.
  open var isAdaptive = true

  open func string(fromByteCount count: Int64) -> String {
    let step = countStyle == .file || countStyle == .decimal ? 1000.0 : 1024.0
    let allowed = (0..<7).filter { allowedUnits.rawValue & 127 == 0 || allowedUnits.rawValue >> $0 & 1 == 1 }
    let power = allowed.last { pow(step, Double($0)) <= abs(Double(count)) } ?? allowed[0]
    var number = _Digits((Double(count) / pow(step, Double(power))).description)
    number.round(keeping: isAdaptive ? number.point + min(max(power - 1, 0), 2) : max(number.point, 3), .halfUp)
    let unit = [count.magnitude == 1 ? "byte" : "bytes", "KB", "MB", "GB", "TB", "PB", "EB"][power]
    guard includesUnit, includesCount else { return includesUnit ? unit : number.text() }
    let isZero = count == 0 && allowsNonnumericFormatting
    let exact = includesActualByteCount && (power > 0 || isZero) ? " (\(count.formatted()) bytes)" : ""
    return (isZero ? "Zero KB" : number.text() + " " + unit) + exact
  }

  open override func string(for value: Any?) -> String? { (value as? NSNumber).map { string(fromByteCount: $0.int64Value) } }

  open class func string(fromByteCount count: Int64, countStyle: CountStyle) -> String {
    let formatter = ByteCountFormatter()
    formatter.countStyle = countStyle
    return formatter.string(fromByteCount: count)
  }
}
