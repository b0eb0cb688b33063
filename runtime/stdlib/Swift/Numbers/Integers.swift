@_primitive(int64)
public struct Int: _PrimitiveInteger, SignedInteger {
  public typealias IntegerLiteralType = Int
  public typealias Magnitude = UInt
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>
}

@_primitive(uint64)
public struct UInt: _PrimitiveInteger, UnsignedInteger {
  public typealias IntegerLiteralType = UInt
  public typealias Magnitude = UInt
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>

  public init(bitPattern x: Int) { self = _convert(x, to: UInt.self) }
}

@_primitive(int8)
public struct Int8: _PrimitiveInteger, SignedInteger {
  public typealias IntegerLiteralType = Int8
  public typealias Magnitude = UInt8
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>
}

@_primitive(uint8)
public struct UInt8: _PrimitiveInteger, UnsignedInteger {
  public typealias IntegerLiteralType = UInt8
  public typealias Magnitude = UInt8
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>

  public init(bitPattern x: Int8) { self = _convert(x, to: UInt8.self) }
}

@_primitive(int16)
public struct Int16: _PrimitiveInteger, SignedInteger {
  public typealias IntegerLiteralType = Int16
  public typealias Magnitude = UInt16
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>
}

@_primitive(uint16)
public struct UInt16: _PrimitiveInteger, UnsignedInteger {
  public typealias IntegerLiteralType = UInt16
  public typealias Magnitude = UInt16
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>

  public init(bitPattern x: Int16) { self = _convert(x, to: UInt16.self) }
}

@_primitive(int32)
public struct Int32: _PrimitiveInteger, SignedInteger {
  public typealias IntegerLiteralType = Int32
  public typealias Magnitude = UInt32
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>
}

@_primitive(uint32)
public struct UInt32: _PrimitiveInteger, UnsignedInteger {
  public typealias IntegerLiteralType = UInt32
  public typealias Magnitude = UInt32
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>

  public init(bitPattern x: Int32) { self = _convert(x, to: UInt32.self) }
}

@_primitive(int64)
public struct Int64: _PrimitiveInteger, SignedInteger {
  public typealias IntegerLiteralType = Int64
  public typealias Magnitude = UInt64
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>
}

@_primitive(uint64)
public struct UInt64: _PrimitiveInteger, UnsignedInteger {
  public typealias IntegerLiteralType = UInt64
  public typealias Magnitude = UInt64
  public typealias Stride = Int
  public typealias Words = CollectionOfOne<UInt>

  public init(bitPattern x: Int64) { self = _convert(x, to: UInt64.self) }
}
