public protocol DurationProtocol: Comparable, AdditiveArithmetic, Sendable {
  static func / (lhs: Self, rhs: Int) -> Self
  static func * (lhs: Self, rhs: Int) -> Self
  static func / (lhs: Self, rhs: Self) -> Double
}

extension DurationProtocol {
  public static func /= (lhs: inout Self, rhs: Int) { lhs = lhs / rhs }
  public static func *= (lhs: inout Self, rhs: Int) { lhs = lhs * rhs }
}

public struct Duration: DurationProtocol, Hashable, CustomStringConvertible, BitwiseCopyable {
  // A count of attoseconds, in the two fields that reflection and coding show.
  public let _low: UInt64
  public let _high: Int64

  init(_attoseconds count: Int128) { (_low, _high) = (count._low, count._high) }

  /// A number of units of the given size in attoseconds.
  init(_units count: Int128, of size: Int64) { self.init(_attoseconds: count * Int128(size)) }

  init(_units count: Double, of size: Int64) {
    let whole = count.rounded(.towardZero)
    let rest = Int64(((count - whole) * Double(size)).rounded())
    self.init(_attoseconds: Int128(whole) * Int128(size) + Int128(rest))
  }

  public init(secondsComponent: Int64, attosecondsComponent: Int64) {
    self = Duration.seconds(secondsComponent) + Duration(_attoseconds: Int128(attosecondsComponent))
  }

  static var _second: Int64 { 1_000_000_000_000_000_000 }
  static var _millisecond: Int64 { 1_000_000_000_000_000 }
  static var _microsecond: Int64 { 1_000_000_000_000 }
  static var _nanosecond: Int64 { 1_000_000_000 }

  public static var zero: Duration { Duration(_attoseconds: 0) }
  public static func seconds<T: BinaryInteger>(_ n: T) -> Duration { Duration(_units: Int128(n), of: _second) }
  public static func milliseconds<T: BinaryInteger>(_ n: T) -> Duration { Duration(_units: Int128(n), of: _millisecond) }
  public static func microseconds<T: BinaryInteger>(_ n: T) -> Duration { Duration(_units: Int128(n), of: _microsecond) }
  public static func nanoseconds<T: BinaryInteger>(_ n: T) -> Duration { Duration(_units: Int128(n), of: _nanosecond) }
  public static func seconds(_ n: Double) -> Duration { Duration(_units: n, of: _second) }
  public static func milliseconds(_ n: Double) -> Duration { Duration(_units: n, of: _millisecond) }
  public static func microseconds(_ n: Double) -> Duration { Duration(_units: n, of: _microsecond) }

  var _attoseconds: Int128 { Int128(_low: _low, _high: _high) }
  var _seconds: Double { Double(_attoseconds) / 1e18 }
  public var description: String { _seconds.description + " seconds" }

  public var components: (seconds: Int64, attoseconds: Int64) {
    let parts = Duration._second.dividingFullWidth((high: _high, low: _low))
    return (seconds: parts.quotient, attoseconds: parts.remainder)
  }

  public static func < (lhs: Duration, rhs: Duration) -> Bool { lhs._attoseconds < rhs._attoseconds }
  public static func + (lhs: Duration, rhs: Duration) -> Duration { Duration(_attoseconds: lhs._attoseconds + rhs._attoseconds) }
  public static func - (lhs: Duration, rhs: Duration) -> Duration { Duration(_attoseconds: lhs._attoseconds - rhs._attoseconds) }
  public static func / (lhs: Duration, rhs: Duration) -> Double { Double(lhs._attoseconds) / Double(rhs._attoseconds) }

  @_disfavoredOverload
  public static func * <T: BinaryInteger>(lhs: Duration, rhs: T) -> Duration {
    Duration(_attoseconds: lhs._attoseconds * Int128(rhs))
  }

  @_disfavoredOverload
  public static func / <T: BinaryInteger>(lhs: Duration, rhs: T) -> Duration {
    Duration(_attoseconds: lhs._attoseconds / Int128(rhs))
  }

  @_disfavoredOverload
  public static func * (lhs: Duration, rhs: Double) -> Duration { Duration(_units: Double(lhs._attoseconds) * rhs, of: 1) }
  @_disfavoredOverload
  public static func / (lhs: Duration, rhs: Double) -> Duration { Duration(_units: Double(lhs._attoseconds) / rhs, of: 1) }
  @_disfavoredOverload
  public static func *= <T: BinaryInteger>(lhs: inout Duration, rhs: T) { lhs = lhs * rhs }
  @_disfavoredOverload
  public static func /= <T: BinaryInteger>(lhs: inout Duration, rhs: T) { lhs = lhs / rhs }
}
