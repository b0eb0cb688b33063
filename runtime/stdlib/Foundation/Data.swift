public struct Data: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Hashable,
  CustomStringConvertible, Sendable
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

  public init(capacity: Int) {
    self.init()
    reserveCapacity(capacity)
  }

  public var startIndex: Int { _bytes.startIndex }
  public var endIndex: Int { _bytes.endIndex }
  public var description: String { "\(count) bytes" }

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
  public mutating func append(_ other: Data) { append(contentsOf: other._bytes) }

  public mutating func append(_ bytes: UnsafePointer<UInt8>, count: Int) {
    append(contentsOf: UnsafeBufferPointer<UInt8>(start: bytes, count: count))
  }

  public mutating func append<Source>(_ buffer: UnsafeBufferPointer<Source>) {
    append(contentsOf: UnsafeRawBufferPointer(buffer))
  }

  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == UInt8 {
    replaceSubrange(endIndex..<endIndex, with: Array(newElements))
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == UInt8 {
    _bytes.replaceSubrange(subrange, with: newElements)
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

  static var _base64Digits: [UInt8] { Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8) }

  public func base64EncodedString() -> String {
    let digits = Data._base64Digits
    var text = [UInt8]()
    var bits = 0
    var width = 0
    for byte in self {
      bits = bits << 8 | Int(byte)
      width += 8
      while width >= 6 {
        width -= 6
        text.append(digits[bits >> width & 63])
      }
    }
    if width > 0 { text.append(digits[bits << (6 - width) & 63]) }
    while text.count % 4 != 0 { text.append(UInt8(ascii: "=")) }
    return String(decoding: text, as: UTF8.self)
  }

  public init?(base64Encoded text: String) {
    guard text.utf8.count % 4 == 0 else { return nil }
    let digits = Data._base64Digits
    var bytes = [UInt8]()
    var bits = 0
    var width = 0
    for byte in text.utf8.dropLast(text.hasSuffix("==") ? 2 : (text.hasSuffix("=") ? 1 : 0)) {
      guard let digit = digits.firstIndex(of: byte) else { return nil }
      bits = bits << 6 | digit
      width += 6
      if width >= 8 {
        width -= 8
        bytes.append(UInt8(truncatingIfNeeded: bits >> width))
      }
    }
    self.init(bytes)
  }
}

extension String {
  public enum Encoding: Hashable, Sendable {
    case ascii, utf8, isoLatin1
  }

  public init?(data: Data, encoding: Encoding) { self.init(bytes: data, encoding: encoding) }

  public init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8 {
    switch encoding {
    case .ascii: self.init(validating: bytes, as: Unicode.ASCII.self)
    case .utf8: self.init(validating: bytes, as: UTF8.self)
    case .isoLatin1: self.init(validating: bytes.map { UInt32($0) }, as: UTF32.self)
    }
  }
}

extension StringProtocol {
  public func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data? {
    if encoding == .utf8 { return Data(utf8) }
    let limit: UInt32 = encoding == .ascii ? 128 : 256
    guard allowLossyConversion || unicodeScalars.allSatisfy({ $0.value < limit }) else { return nil }
    return Data(
      unicodeScalars.map { (scalar: Unicode.Scalar) -> UInt8 in scalar.value < limit ? UInt8(scalar.value) : 63 })
  }

  public func lengthOfBytes(using encoding: String.Encoding) -> Int { data(using: encoding)?.count ?? 0 }
}
