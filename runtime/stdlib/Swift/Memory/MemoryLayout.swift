public enum MemoryLayout<T> {
  public static var size: Int { _size(of: T.self) }
  public static var stride: Int { _stride(of: T.self) }
  public static var alignment: Int { _alignment(of: T.self) }
  public static func size(ofValue value: T) -> Int { _size(of: T.self) }
  public static func stride(ofValue value: T) -> Int { _stride(of: T.self) }
  public static func alignment(ofValue value: T) -> Int { _alignment(of: T.self) }
}
