public protocol SIMDScalar: Codable, Hashable {
  associatedtype SIMDMaskScalar: SIMDScalar, FixedWidthInteger, SignedInteger
  where SIMDMaskScalar.SIMDMaskScalar == SIMDMaskScalar
}

extension Int: SIMDScalar {
  public typealias SIMDMaskScalar = Int
}

extension Int8: SIMDScalar {
  public typealias SIMDMaskScalar = Int8
}

extension Int16: SIMDScalar {
  public typealias SIMDMaskScalar = Int16
}

extension Int32: SIMDScalar {
  public typealias SIMDMaskScalar = Int32
}

extension Int64: SIMDScalar {
  public typealias SIMDMaskScalar = Int64
}

extension UInt: SIMDScalar {
  public typealias SIMDMaskScalar = Int
}

extension UInt8: SIMDScalar {
  public typealias SIMDMaskScalar = Int8
}

extension UInt16: SIMDScalar {
  public typealias SIMDMaskScalar = Int16
}

extension UInt32: SIMDScalar {
  public typealias SIMDMaskScalar = Int32
}

extension UInt64: SIMDScalar {
  public typealias SIMDMaskScalar = Int64
}

extension Float16: SIMDScalar {
  public typealias SIMDMaskScalar = Int16
}

extension Float: SIMDScalar {
  public typealias SIMDMaskScalar = Int32
}

extension Double: SIMDScalar {
  public typealias SIMDMaskScalar = Int64
}
