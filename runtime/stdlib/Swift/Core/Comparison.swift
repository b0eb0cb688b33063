public protocol Equatable {
  static func == (lhs: Self, rhs: Self) -> Bool
}

extension Equatable {
  public static func != (lhs: Self, rhs: Self) -> Bool { _not(lhs == rhs) }
}

public func ~= <T: Equatable>(pattern: T, value: T) -> Bool { pattern == value }

public protocol Comparable: Equatable {
  static func < (lhs: Self, rhs: Self) -> Bool
  static func <= (lhs: Self, rhs: Self) -> Bool
  static func >= (lhs: Self, rhs: Self) -> Bool
  static func > (lhs: Self, rhs: Self) -> Bool
}

extension Comparable {
  public static func <= (lhs: Self, rhs: Self) -> Bool { _not(rhs < lhs) }
  public static func >= (lhs: Self, rhs: Self) -> Bool { _not(lhs < rhs) }
  public static func > (lhs: Self, rhs: Self) -> Bool { rhs < lhs }
}

public func min<T: Comparable>(_ x: T, _ y: T) -> T { y < x ? y : x }
public func max<T: Comparable>(_ x: T, _ y: T) -> T { y >= x ? y : x }

public func min<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T {
  var least = min(min(x, y), z)
  for value in rest { least = min(least, value) }
  return least
}

public func max<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T {
  var greatest = max(max(x, y), z)
  for value in rest { greatest = max(greatest, value) }
  return greatest
}

/// Compares two fields in a synthesized `==`.
func _areEqual<T: Equatable>(_ a: T, _ b: T) -> Bool { a == b }
