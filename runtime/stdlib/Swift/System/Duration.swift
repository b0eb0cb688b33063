public protocol DurationProtocol: Comparable, AdditiveArithmetic, Sendable {
  static func / (lhs: Self, rhs: Int) -> Self
  static func * (lhs: Self, rhs: Int) -> Self
  static func / (lhs: Self, rhs: Self) -> Double
}

extension DurationProtocol {
  public static func /= (lhs: inout Self, rhs: Int) { lhs = lhs / rhs }
  public static func *= (lhs: inout Self, rhs: Int) { lhs = lhs * rhs }
}

public struct Duration: DurationProtocol, Hashable, CustomStringConvertible {
  /// A count of attoseconds in 128 bits.
  let _high: Int64
  let _low: UInt64

  static var _perSecond: Int64 { 1_000_000_000_000_000_000 }

  init(_ wide: (high: Int64, low: UInt64)) {
    _high = wide.high
    _low = wide.low
  }

  public init(secondsComponent: Int64, attosecondsComponent: Int64) {
    self =
      Duration(secondsComponent.multipliedFullWidth(by: Duration._perSecond))
      + Duration(attosecondsComponent.multipliedFullWidth(by: 1))
  }

  /// A fractional number of units of the given size.
  init(_units count: Double, attoseconds size: Int64) {
    let whole = count.rounded(.towardZero)
    let rest = Int64(((count - whole) * Double(size)).rounded())
    self = Duration(Int64(whole).multipliedFullWidth(by: size)) + Duration(rest.multipliedFullWidth(by: 1))
  }

  public static var zero: Duration { Duration((high: 0, low: 0)) }
  public static func seconds<T: BinaryInteger>(_ n: T) -> Duration {
    Duration(Int64(n).multipliedFullWidth(by: _perSecond))
  }
  public static func milliseconds<T: BinaryInteger>(_ n: T) -> Duration { nanoseconds(n) * 1_000_000 }
  public static func microseconds<T: BinaryInteger>(_ n: T) -> Duration { nanoseconds(n) * 1000 }
  public static func nanoseconds<T: BinaryInteger>(_ n: T) -> Duration {
    Duration(Int64(n).multipliedFullWidth(by: 1_000_000_000))
  }
  public static func seconds(_ n: Double) -> Duration { Duration(_units: n, attoseconds: _perSecond) }
  public static func milliseconds(_ n: Double) -> Duration { Duration(_units: n, attoseconds: _perSecond / 1000) }
  public static func microseconds(_ n: Double) -> Duration { Duration(_units: n, attoseconds: _perSecond / 1_000_000) }

  public var components: (seconds: Int64, attoseconds: Int64) {
    let parts = Duration._perSecond.dividingFullWidth((high: _high, low: _low))
    return (seconds: parts.quotient, attoseconds: parts.remainder)
  }

  var _attoseconds: Double { _high < 0 ? -(Duration.zero - self)._attoseconds : Double(_high) * 0x1p64 + Double(_low) }
  public var description: String { (_attoseconds / 1e18).description + " seconds" }

  public static func < (lhs: Duration, rhs: Duration) -> Bool {
    lhs._high == rhs._high ? lhs._low < rhs._low : lhs._high < rhs._high
  }

  public static func + (lhs: Duration, rhs: Duration) -> Duration {
    let low = lhs._low.addingReportingOverflow(rhs._low)
    return Duration((high: lhs._high + rhs._high + (low.overflow ? 1 : 0), low: low.partialValue))
  }

  public static func - (lhs: Duration, rhs: Duration) -> Duration {
    let low = lhs._low.subtractingReportingOverflow(rhs._low)
    return Duration((high: lhs._high - rhs._high - (low.overflow ? 1 : 0), low: low.partialValue))
  }

  @_disfavoredOverload
  public static func * (lhs: Duration, rhs: Int) -> Duration {
    if rhs < 0 { return Duration.zero - lhs * -rhs }
    let low = lhs._low.multipliedFullWidth(by: UInt64(rhs))
    return Duration((high: lhs._high * Int64(rhs) + Int64(low.high), low: low.low))
  }

  @_disfavoredOverload
  public static func / (lhs: Duration, rhs: Int) -> Duration {
    if rhs < 0 { return Duration.zero - lhs / -rhs }
    if lhs._high < 0 { return Duration.zero - (Duration.zero - lhs) / rhs }
    let low = UInt64(rhs).dividingFullWidth((high: UInt64(lhs._high % Int64(rhs)), low: lhs._low))
    return Duration((high: lhs._high / Int64(rhs), low: low.quotient))
  }

  @_disfavoredOverload
  public static func * (lhs: Duration, rhs: Double) -> Duration { Duration.seconds(lhs._attoseconds * rhs / 1e18) }
  @_disfavoredOverload
  public static func / (lhs: Duration, rhs: Double) -> Duration { Duration.seconds(lhs._attoseconds / rhs / 1e18) }
  public static func / (lhs: Duration, rhs: Duration) -> Double { lhs._attoseconds / rhs._attoseconds }
}
