public protocol ContiguousBytes {
  func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R
}

public protocol DataProtocol: RandomAccessCollection where Element == UInt8, SubSequence: DataProtocol {
  associatedtype Regions: BidirectionalCollection where Regions.Element: DataProtocol & ContiguousBytes
  var regions: Regions { get }
}

public protocol MutableDataProtocol: DataProtocol, MutableCollection, RangeReplaceableCollection {}

extension DataProtocol {
  public func firstRange<D: DataProtocol, R: RangeExpression>(of data: D, in range: R) -> Range<Index>?
  where R.Bound == Index {
    self[range].firstRange(of: data)
  }

  public func lastRange<D: DataProtocol, R: RangeExpression>(of data: D, in range: R) -> Range<Index>?
  where R.Bound == Index {
    self[range].lastRange(of: data)
  }

  public func lastRange<D: DataProtocol>(of data: D) -> Range<Index>? {
    guard !data.isEmpty, let start = indices.last(where: { self[$0...].starts(with: data) }) else { return nil }
    return start..<index(start, offsetBy: data.count)
  }

  /// Copies as many bytes as fit, and returns their count.
  @discardableResult
  public func copyBytes(to buffer: UnsafeMutableRawBufferPointer, count: Int = .max) -> Int {
    let part = prefix(Swift.min(count, buffer.count))
    buffer.copyBytes(from: part)
    return part.count
  }

  @discardableResult
  public func copyBytes<T>(to buffer: UnsafeMutableBufferPointer<T>, count: Int = .max) -> Int {
    copyBytes(to: UnsafeMutableRawBufferPointer(buffer), count: count)
  }

  @discardableResult
  public func copyBytes<R: RangeExpression>(to buffer: UnsafeMutableRawBufferPointer, from range: R) -> Int
  where R.Bound == Index {
    self[range].copyBytes(to: buffer)
  }

  @discardableResult
  public func copyBytes<T, R: RangeExpression>(to buffer: UnsafeMutableBufferPointer<T>, from range: R) -> Int
  where R.Bound == Index {
    self[range].copyBytes(to: buffer)
  }
}

extension DataProtocol where Self: ContiguousBytes {
  public var regions: CollectionOfOne<Self> { CollectionOfOne(self) }
}

extension MutableDataProtocol where Index == Int {
  /// The range may reach past the end.
  public mutating func resetBytes<R: RangeExpression>(in range: R) where R.Bound == Int {
    let bounds = range.relative(to: self)
    replaceSubrange(
      bounds.lowerBound..<Swift.min(bounds.upperBound, endIndex), with: repeatElement(0, count: bounds.count))
  }
}

extension Array: MutableDataProtocol, DataProtocol, ContiguousBytes where Element == UInt8 {}
extension ArraySlice: MutableDataProtocol, DataProtocol, ContiguousBytes where Element == UInt8 {}
extension ContiguousArray: MutableDataProtocol, DataProtocol, ContiguousBytes where Element == UInt8 {}

extension UnsafeRawBufferPointer: DataProtocol, ContiguousBytes {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R { try body(self) }
}

extension UnsafeMutableRawBufferPointer: ContiguousBytes {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R { try body(.init(self)) }
}

extension UnsafeBufferPointer: DataProtocol, ContiguousBytes where Element == UInt8 {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R { try body(.init(self)) }
}

extension UnsafeMutableBufferPointer: ContiguousBytes where Element == UInt8 {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R { try body(.init(self)) }
}

extension Slice: ContiguousBytes where Base: ContiguousBytes {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    let offset = base.distance(from: base.startIndex, to: startIndex)
    return try base.withUnsafeBytes { try body(UnsafeRawBufferPointer(rebasing: $0[offset..<offset + count])) }
  }
}

extension Slice: DataProtocol where Base: DataProtocol {
  public var regions: CollectionOfOne<Data> { CollectionOfOne(Data(self)) }
}
