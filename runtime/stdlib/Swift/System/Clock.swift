public protocol InstantProtocol<Duration>: Comparable, Hashable, Sendable {
  associatedtype Duration: DurationProtocol
  func advanced(by duration: Duration) -> Self
  func duration(to other: Self) -> Duration
}

public protocol Clock<Duration>: Sendable {
  associatedtype Duration
  associatedtype Instant: InstantProtocol where Instant.Duration == Duration
  var now: Instant { get }
  var minimumResolution: Duration { get }
}

extension Clock {
  public func measure(_ work: () throws -> Void) rethrows -> Duration {
    let start = now
    try work()
    return start.duration(to: now)
  }
}

@_extern(c, "swc_clock_nanoseconds") func _clockNanoseconds(_ clock: Int32) -> Int

/// A clock that the kernel keeps.
public protocol _SystemClock: Clock {
  static var _identifier: Int32 { get }
}

public struct _SystemInstant<Source: _SystemClock>: InstantProtocol {
  public typealias Duration = Swift.Duration

  let _elapsed: Duration

  public static var now: Self { Self(_elapsed: Duration.nanoseconds(_clockNanoseconds(Source._identifier))) }
  public func advanced(by duration: Duration) -> Self { Self(_elapsed: _elapsed + duration) }
  public func duration(to other: Self) -> Duration { other._elapsed - _elapsed }
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs._elapsed < rhs._elapsed }
  public static func + (lhs: Self, rhs: Duration) -> Self { lhs.advanced(by: rhs) }
  public static func - (lhs: Self, rhs: Duration) -> Self { Self(_elapsed: lhs._elapsed - rhs) }
  public static func - (lhs: Self, rhs: Self) -> Duration { rhs.duration(to: lhs) }
  public static func += (lhs: inout Self, rhs: Duration) { lhs = lhs + rhs }
  public static func -= (lhs: inout Self, rhs: Duration) { lhs = lhs - rhs }
}

public struct ContinuousClock: _SystemClock {
  public typealias Duration = Swift.Duration
  public typealias Instant = _SystemInstant<ContinuousClock>

  public init() {}

  public static var _identifier: Int32 { 7 }
  public static var now: Instant { Instant.now }
  public var now: Instant { Instant.now }
  public var minimumResolution: Duration { Duration.nanoseconds(1) }
}

public struct SuspendingClock: _SystemClock {
  public typealias Duration = Swift.Duration
  public typealias Instant = _SystemInstant<SuspendingClock>

  public init() {}

  public static var _identifier: Int32 { 1 }
  public static var now: Instant { Instant.now }
  public var now: Instant { Instant.now }
  public var minimumResolution: Duration { Duration.nanoseconds(1) }
}
