public struct Data: MutableDataProtocol, ContiguousBytes, Hashable, CustomStringConvertible,
  CustomDebugStringConvertible, Sendable
{
  public typealias Element = UInt8
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Data
  public typealias Iterator = IndexingIterator<Data>

  var _bytes: ArraySlice<UInt8>

  init(_bytes: ArraySlice<UInt8>) { self._bytes = _bytes }
  public init() { _bytes = ArraySlice<UInt8>() }
  public init<S: Sequence>(_ elements: S) where S.Element == UInt8 { _bytes = ArraySlice<UInt8>(elements) }
  public init(count: Int) { self.init([UInt8](repeating: 0, count: count)) }
  public init(bytes: UnsafeRawPointer, count: Int) { self.init(UnsafeRawBufferPointer(start: bytes, count: count)) }

  public init<Source>(buffer: UnsafeBufferPointer<Source>) { self.init(UnsafeRawBufferPointer(buffer)) }
  public init<Source>(buffer: UnsafeMutableBufferPointer<Source>) { self.init(UnsafeRawBufferPointer(buffer)) }
  public init<S: Sequence>(bytes elements: S) where S.Element == UInt8 { self.init(elements) }

  public enum Deallocator {
    case free, none
    case custom((UnsafeMutableRawPointer, Int) -> Void)
  }

  /// Copies the bytes after all, and gives them back at once.
  public init(bytesNoCopy bytes: UnsafeMutableRawPointer, count: Int, deallocator: Deallocator) {
    self.init(bytes: bytes, count: count)
    switch deallocator {
    case .free: free(bytes)
    case .custom(let release): release(bytes, count)
    case .none: break
    }
  }

  public init(capacity: Int) {
    self.init()
    reserveCapacity(capacity)
  }

  public var startIndex: Int { _bytes.startIndex }
  public var endIndex: Int { _bytes.endIndex }
  public var description: String { "\(count) bytes" }
  public var debugDescription: String { description }

  public var count: Int {
    get { _bytes.count }
    set {
      if newValue < count { removeLast(count - newValue) } else { resetBytes(in: endIndex..<startIndex + newValue) }
    }
  }

  public static func == (lhs: Data, rhs: Data) -> Bool {
    lhs.withUnsafeBytes { (a: UnsafeRawBufferPointer) in
      rhs.withUnsafeBytes { (b: UnsafeRawBufferPointer) in
        a.count == b.count && (a.isEmpty || memcmp(a.baseAddress, b.baseAddress, a.count) == 0)
      }
    }
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(count)
    withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
      for word in 0..<bytes.count / 8 { hasher.combine(bytes.loadUnaligned(fromByteOffset: word * 8, as: UInt64.self)) }
      for byte in bytes.suffix(bytes.count % 8) { hasher.combine(byte) }
    }
  }

  public var regions: CollectionOfOne<Data> { CollectionOfOne(self) }
  public func advanced(by amount: Int) -> Data { Data(_bytes[(startIndex + amount)...]) }

  public subscript(index: Int) -> UInt8 {
    get { _bytes[index] }
    set { _bytes[index] = newValue }
  }

  public subscript(bounds: Range<Int>) -> Data {
    get { Data(_bytes: _bytes[bounds]) }
    set { _bytes[bounds] = newValue._bytes }
  }

  public func subdata(in range: Range<Int>) -> Data { Data(_bytes[range]) }
  public mutating func reserveCapacity(_ n: Int) { _bytes.reserveCapacity(n) }
  public mutating func append(_ byte: UInt8) { _bytes.append(byte) }
  public mutating func append(_ other: Data) { append(contentsOf: other._bytes) }

  public mutating func append(_ bytes: UnsafePointer<UInt8>, count: Int) {
    append(contentsOf: UnsafeBufferPointer<UInt8>(start: bytes, count: count))
  }

  public mutating func append<Source>(_ buffer: UnsafeBufferPointer<Source>) {
    append(contentsOf: UnsafeRawBufferPointer(buffer))
  }

  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == UInt8 {
    _bytes.append(contentsOf: newElements)
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == UInt8 {
    _bytes.replaceSubrange(subrange, with: newElements)
  }

  public mutating func replaceSubrange(_ subrange: Range<Int>, with bytes: UnsafeRawPointer, count: Int) {
    replaceSubrange(subrange, with: UnsafeRawBufferPointer(start: bytes, count: count))
  }

  public func copyBytes(to pointer: UnsafeMutablePointer<UInt8>, count: Int) {
    copyBytes(to: UnsafeMutableRawBufferPointer(start: pointer, count: count))
  }

  public func copyBytes(to pointer: UnsafeMutablePointer<UInt8>, from range: Range<Int>) {
    self[range].copyBytes(to: pointer, count: range.count)
  }

  public struct SearchOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var backwards: Self { Self(rawValue: 1) }
    public static var anchored: Self { Self(rawValue: 2) }
  }

  public func range(of other: Data, options: SearchOptions = [], in range: Range<Int>? = nil) -> Range<Int>? {
    var part = self[range ?? indices]
    if options.contains(.anchored) {
      part = options.contains(.backwards) ? part.suffix(other.count) : part.prefix(other.count)
    }
    if other.isEmpty || part.isEmpty { return nil }
    if options.contains(.backwards) { return part.lastRange(of: other) }
    return part._bytes.withUnsafeBufferPointer { (bytes: UnsafeBufferPointer<UInt8>) -> Range<Int>? in
      guard let found = _findBytes(bytes.baseAddress!, bytes.count, Array(other), other.count) else { return nil }
      let start = part.startIndex + bytes.baseAddress!.distance(to: found)
      return start..<start + other.count
    }
  }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try _bytes.withUnsafeBytes(body)
  }

  public mutating func withUnsafeMutableBytes<R>(_ body: (UnsafeMutableRawBufferPointer) throws -> R) rethrows -> R {
    try _bytes.withUnsafeMutableBytes(body)
  }

  @_disfavoredOverload
  public func withUnsafeBytes<R, Content>(_ body: (UnsafePointer<Content>) throws -> R) rethrows -> R {
    try _bytes.withUnsafeBytes { bytes in try body(bytes.baseAddress!.assumingMemoryBound(to: Content.self)) }
  }

  @_disfavoredOverload
  public mutating func withUnsafeMutableBytes<R, Content>(
    _ body: (UnsafeMutablePointer<Content>) throws -> R
  ) rethrows -> R {
    try _bytes.withUnsafeMutableBytes { bytes in try body(bytes.baseAddress!.assumingMemoryBound(to: Content.self)) }
  }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<UInt8>) throws -> R) rethrows -> R? {
    try _bytes.withContiguousStorageIfAvailable(body)
  }
}
