public struct IndexPath: RandomAccessCollection, MutableCollection, Hashable, Comparable, Codable,
  ExpressibleByArrayLiteral,
  CustomStringConvertible, Sendable
{
  enum CodingKeys: String, CodingKey { case _indexes = "indexes" }

  var _indexes: [Int]

  public init() { _indexes = [] }
  public init(index: Int) { _indexes = [index] }
  public init(arrayLiteral indexes: Int...) { _indexes = indexes }
  public init<S: Sequence>(indexes: S) where S.Element == Int { _indexes = Array(indexes) }

  public var startIndex: Int { 0 }
  public var endIndex: Int { _indexes.count }
  public var description: String { _indexes.description }

  public subscript(position: Int) -> Int {
    get { _indexes[position] }
    set { _indexes[position] = newValue }
  }

  public subscript(bounds: Range<Int>) -> IndexPath {
    get { IndexPath(indexes: _indexes[bounds]) }
    set { _indexes.replaceSubrange(bounds, with: newValue) }
  }

  public mutating func append(_ index: Int) { _indexes.append(index) }
  public mutating func append(_ other: IndexPath) { _indexes += other }
  public mutating func append(_ indexes: [Int]) { _indexes += indexes }
  public func appending(_ index: Int) -> IndexPath { appending([index]) }
  public func appending(_ other: IndexPath) -> IndexPath { appending(other._indexes) }
  public func appending(_ indexes: [Int]) -> IndexPath { IndexPath(indexes: _indexes + indexes) }
  public func compare(_ other: IndexPath) -> ComparisonResult { ComparisonResult(_of: self, to: other) }
  public static func < (lhs: IndexPath, rhs: IndexPath) -> Bool { lhs.lexicographicallyPrecedes(rhs) }
  public static func + (lhs: IndexPath, rhs: IndexPath) -> IndexPath { lhs.appending(rhs) }
  public static func += (lhs: inout IndexPath, rhs: IndexPath) { lhs.append(rhs) }
}
