/// An object that only holds a value, and is equal, hashed and described as that is.
open class _ValueObject<Value: Hashable & CustomStringConvertible>: NSObject {
  var _value: Value

  init(_ value: Value) { _value = value }
  open override var hash: Int { _value.hashValue }
  open override var description: String { _value.description }
  open override func isEqual(_ object: Any?) -> Bool { object as? Value == _value }
}

open class NSData: _ValueObject<Data>, _Bridge {
  public typealias ReadingOptions = Data.ReadingOptions
  public typealias WritingOptions = Data.WritingOptions
  public typealias Base64EncodingOptions = Data.Base64EncodingOptions
  public typealias Base64DecodingOptions = Data.Base64DecodingOptions

  public init(data: Data = Data()) { super.init(data) }
  public init(bytes: UnsafeRawPointer?, length: Int) {
    super.init(Data(UnsafeRawBufferPointer(start: bytes, count: length)))
  }
  open var length: Int { _value.count }
  open func subdata(with range: NSRange) -> Data { Data(_value.dropFirst(range.location).prefix(range.length)) }
  open func base64EncodedString(options: Base64EncodingOptions = []) -> String {
    _value.base64EncodedString(options: options)
  }
  open func getBytes(_ buffer: UnsafeMutableRawPointer, length: Int) {
    _value.copyBytes(to: UnsafeMutableRawBufferPointer(start: buffer, count: length))
  }
}

extension Data: _Bridged {
  public init(referencing data: NSData) { self = data._value }
  public init?(_bridging data: NSData) { self = data._value }
  public var _bridged: NSData { NSData(data: self) }
}

open class NSDate: _ValueObject<Date>, _Bridge {
  public init() { super.init(Date()) }
  public init(timeIntervalSince1970 seconds: TimeInterval) { super.init(Date(timeIntervalSince1970: seconds)) }
  public init(timeIntervalSinceReferenceDate seconds: TimeInterval) {
    super.init(Date(timeIntervalSinceReferenceDate: seconds))
  }
  open var timeIntervalSince1970: TimeInterval { _value.timeIntervalSince1970 }
  open var timeIntervalSinceNow: TimeInterval { _value.timeIntervalSinceNow }
  open var timeIntervalSinceReferenceDate: TimeInterval { _value.timeIntervalSinceReferenceDate }
  open func timeIntervalSince(_ date: Date) -> TimeInterval { _value.timeIntervalSince(date) }
}

extension Date: _Bridged {
  public init?(_bridging date: NSDate) { self = date._value }
  public var _bridged: NSDate { NSDate(timeIntervalSinceReferenceDate: timeIntervalSinceReferenceDate) }
}
