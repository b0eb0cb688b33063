public typealias CGFloat = Double
public typealias NSPoint = CGPoint
public typealias NSSize = CGSize
public typealias NSRect = CGRect

extension CGFloat {
  public typealias NativeType = Double

  public var native: Double { self }
}

public struct CGPoint: Hashable, Sendable {
  public var x: CGFloat
  public var y: CGFloat

  public init() { self.init(x: 0, y: 0) }
  public init(x: CGFloat, y: CGFloat) { (self.x, self.y) = (x, y) }
  public init(x: Int, y: Int) { (self.x, self.y) = (CGFloat(x), CGFloat(y)) }
  public static var zero: CGPoint { CGPoint() }
}

public struct CGSize: Hashable, Sendable {
  public var width: CGFloat
  public var height: CGFloat

  public init() { self.init(width: 0, height: 0) }
  public init(width: CGFloat, height: CGFloat) { (self.width, self.height) = (width, height) }
  public init(width: Int, height: Int) { (self.width, self.height) = (CGFloat(width), CGFloat(height)) }
  public static var zero: CGSize { CGSize() }
}

public enum CGRectEdge: UInt32, Sendable { case minXEdge, minYEdge, maxXEdge, maxYEdge }

/// The size may be negative. Everything derived from a rectangle treats it as standardized.
public struct CGRect: Equatable, Sendable {
  public var origin: CGPoint
  public var size: CGSize

  public init() { self.init(origin: .zero, size: .zero) }
  public init(origin: CGPoint, size: CGSize) { (self.origin, self.size) = (origin, size) }

  public init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) {
    self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
  }

  public init(x: Int, y: Int, width: Int, height: Int) {
    self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
  }

  /// Null if the edges cross.
  init(_left left: CGFloat, top: CGFloat, right: CGFloat, bottom: CGFloat) {
    self = left > right || top > bottom ? .null : CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  public static var zero: CGRect { CGRect() }
  public static var null: CGRect { CGRect(x: .infinity, y: .infinity, width: 0, height: 0) }

  public static var infinite: CGRect {
    let side = CGFloat.greatestFiniteMagnitude
    return CGRect(x: -side / 2, y: -side / 2, width: side, height: side)
  }

  public var width: CGFloat { abs(size.width) }
  public var height: CGFloat { abs(size.height) }
  public var minX: CGFloat { origin.x + min(size.width, 0) }
  public var midX: CGFloat { origin.x + size.width / 2 }
  public var maxX: CGFloat { origin.x + max(size.width, 0) }
  public var minY: CGFloat { origin.y + min(size.height, 0) }
  public var midY: CGFloat { origin.y + size.height / 2 }
  public var maxY: CGFloat { origin.y + max(size.height, 0) }
  public var isNull: Bool { origin.x == .infinity || origin.y == .infinity }
  public var isEmpty: Bool { isNull || size.width == 0 || size.height == 0 }
  public var isInfinite: Bool { self == .infinite }
  public var standardized: CGRect { offsetBy(dx: 0, dy: 0) }
  public var integral: CGRect {
    isNull ? self : CGRect(_left: floor(minX), top: floor(minY), right: ceil(maxX), bottom: ceil(maxY))
  }

  public func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
    isNull ? .null : CGRect(x: minX + dx, y: minY + dy, width: width, height: height)
  }

  public func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
    isNull || width < 2 * dx || height < 2 * dy
      ? .null : CGRect(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy)
  }

  public func union(_ r: CGRect) -> CGRect {
    if isNull || r.isNull { return isNull ? r : self }
    return CGRect(_left: min(minX, r.minX), top: min(minY, r.minY), right: max(maxX, r.maxX), bottom: max(maxY, r.maxY))
  }

  public func intersection(_ r: CGRect) -> CGRect {
    if isNull || r.isNull { return .null }
    return CGRect(_left: max(minX, r.minX), top: max(minY, r.minY), right: min(maxX, r.maxX), bottom: min(maxY, r.maxY))
  }

  public func intersects(_ other: CGRect) -> Bool { !intersection(other).isNull }
  public func contains(_ other: CGRect) -> Bool {
    other.isNull || minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY
  }
  public func contains(_ point: CGPoint) -> Bool {
    minX <= point.x && point.x < maxX && minY <= point.y && point.y < maxY
  }
  public func equalTo(_ other: CGRect) -> Bool { self == other }

  public func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
    if isNull { return (.null, .null) }
    let (isAcross, isFromStart) = (edge == .minXEdge || edge == .maxXEdge, edge == .minXEdge || edge == .minYEdge)
    let whole = isAcross ? width : height
    let cut = min(max(isFromStart ? distance : whole - distance, 0), whole)
    var (first, second) = (standardized, offsetBy(dx: isAcross ? cut : 0, dy: isAcross ? 0 : cut))
    if isAcross {
      (first.size.width, second.size.width) = (cut, whole - cut)
    } else {
      (first.size.height, second.size.height) = (cut, whole - cut)
    }
    return isFromStart ? (first, second) : (second, first)
  }

  public static func == (lhs: CGRect, rhs: CGRect) -> Bool {
    lhs.standardized.origin == rhs.standardized.origin && lhs.standardized.size == rhs.standardized.size
  }
}

extension CGRect: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(standardized.origin) }
}

extension CGPoint: Codable {
  public init(from decoder: any Decoder) throws { (x, y) = try _decodePair(from: decoder) }
  public func encode(to encoder: any Encoder) throws { try _encodePair(x, y, to: encoder) }
}

extension CGSize: Codable {
  public init(from decoder: any Decoder) throws { (width, height) = try _decodePair(from: decoder) }
  public func encode(to encoder: any Encoder) throws { try _encodePair(width, height, to: encoder) }
}

extension CGRect: Codable {
  public init(from decoder: any Decoder) throws { (origin, size) = try _decodePair(from: decoder) }
  public func encode(to encoder: any Encoder) throws { try _encodePair(origin, size, to: encoder) }
}
